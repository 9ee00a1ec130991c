// The CPU's random numbers, so that a tracer is born in the same place on either device. A uvec2
// holds 64 bits, the low ones first.

uvec2 stream;

uint high_product(uint a, uint b) {
    uvec2 first = uvec2(a & 0xFFFFu, a >> 16), second = uvec2(b & 0xFFFFu, b >> 16);
    uint middle = first.y * second.x + (first.x * second.x >> 16);
    return first.y * second.y + (middle >> 16) + (first.x * second.y + (middle & 0xFFFFu) >> 16);
}

uvec2 times(uvec2 a, uvec2 b) {
    return uvec2(a.x * b.x, high_product(a.x, b.x) + a.x * b.y + a.y * b.x);
}

uvec2 plus(uvec2 a, uvec2 b) {
    uint low = a.x + b.x;
    return uvec2(low, a.y + b.y + uint(low < a.x));
}

// bits ^ bits >> by, for a shift of 1 to 31.
uvec2 folded(uvec2 bits, int by) {
    return bits ^ uvec2(bits.x >> by | bits.y << 32 - by, bits.y >> by);
}

// silt_mix()
uvec2 mixed(uvec2 bits) {
    bits = times(folded(bits, 30), uvec2(0x1CE4E5B9u, 0xBF58476Du));
    return folded(times(folded(bits, 27), uvec2(0x133111EBu, 0x94D049BBu)), 31);
}

// silt_random(key, index, 0, 0)
void start_stream(uvec2 key, int index) {
    stream = mixed(plus(key, times(uvec2(index, 0), uvec2(0x7F4A7C15u, 0x9E3779B9u))));
}

// The high 24 bits are random.
uint roll_bits() {
    stream = mixed(plus(stream, uvec2(1, 0)));
    return stream.y & 0xFFFFFF00u;
}

// From 0, and short of 1.
float roll() {
    return float(roll_bits() >> 8) * (1.0 / 16777216.0);
}

int roll_below(int count) {
    return int(high_product(roll_bits(), uint(count)));
}
