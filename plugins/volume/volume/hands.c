/* Hands: following their landmarks, and stirring with palm, finger and pinch. */
#include "volume.h"

/* Sightings may come at any rate above one a second. */
enum { HAND_KEPT_FRAMES = 60, FARTHEST_LANDMARK = 100 };

/* A picture's width over its height: that of most webcams, and the limit either way. */
#define USUAL_ASPECT (4.0 / 3)
#define WIDEST_ASPECT 10.0

/* In widths of the camera's picture. */
static const float JUMP = 0.2F, JITTER = 0.004F, BRISK = 0.06F;
/* The share of the way to its sighting that a landmark goes in a frame: at rest, and when brisk. */
static const float CALM_FOLLOWING = 0.08F, BRISK_FOLLOWING = 0.45F;
/* Of the box's side. The picture covers a little more, so that the walls are easy to reach. */
static const float PICTURE_WIDTH = 1.4F, PICTURE_HEIGHT = 1.15F;
static const float PALM_RADIUS = 0.22F, TIP_RADIUS = 0.07F, PINCH_RADIUS = 0.22F;
static const float FIST_STRENGTH = 0.3F, OPEN_STRENGTH = 1.2F, TIP_STRENGTH = 2.2F;
/* From the index tip to the little finger's, in lengths of the palm. */
static const float CLOSED_SPREAD = 0.5F, OPEN_SPREAD = 1.2F;
static const float PALM_CENTRE = 0.6F; /* of the way from the wrist to the knuckle */
static const float OPEN_PINCH = 1.05F, VORTEX_PINCH = 0.45F, PINCH_STRENGTH = 1.4F;

static bool is_there(const Hand *hand) {
    return hand->frames_left > 0;
}

/* The distance between two landmarks in lengths of the palm; or a great one if it has no length. */
static float in_palms(const Hand *hand, Landmark first, Landmark second) {
    float palm = vector_distance(hand->smooth[WRIST], hand->smooth[KNUCKLE]);
    return palm > 0 ? vector_distance(hand->smooth[first], hand->smooth[second]) / palm : INFINITY;
}

static float pinch_of(const Hand *hand) {
    return is_there(hand) ? clamped(1 - in_palms(hand, THUMB, INDEX) / OPEN_PINCH, 0, 1) : 0;
}

double hands_pinch(const Volume *volume) {
    return fmaxf(pinch_of(&volume->stirring.hands[0]), pinch_of(&volume->stirring.hands[1]));
}

static Vector sight_of(const Stirring *stirring) {
    return vector_unit(vector_cross(stirring->right, stirring->down));
}

static Vector in_box(const Volume *volume, Vector landmark) {
    const Stirring *stirring = &volume->stirring;
    float width = PICTURE_WIDTH * volume->side, height = PICTURE_HEIGHT * volume->side;
    Vector place =
        vector_along(box_middle(volume), stirring->right, (landmark.on[0] - 0.5F) * width);
    place = vector_along(place, stirring->down, (landmark.on[1] - 0.5F) * height);
    return inside_box(volume, vector_along(place, sight_of(stirring), landmark.on[2] * width));
}

static Vector palm_of(const Volume *volume, const Hand *hand) {
    return in_box(volume, vector_between(hand->smooth[WRIST], hand->smooth[KNUCKLE], PALM_CENTRE));
}

/* The farther behind, the faster it follows: jitter is smoothed, and a sweep does not lag. */
static void follow(Hand *hand) {
    for (int i = 0; i < LANDMARKS; i++) {
        float behind = vector_distance(hand->smooth[i], hand->seen[i]);
        float briskness = clamped((behind - JITTER) / (BRISK - JITTER), 0, 1);
        hand->smooth[i] =
            vector_between(hand->smooth[i], hand->seen[i],
                           CALM_FOLLOWING + (BRISK_FOLLOWING - CALM_FOLLOWING) * briskness);
    }
}

static void use_hand(Volume *volume, int index) {
    Stirring *stirring = &volume->stirring;
    Hand *hand = &stirring->hands[index], before = *hand;
    follow(hand);
    float spread = (in_palms(hand, INDEX, LITTLE) - CLOSED_SPREAD) / (OPEN_SPREAD - CLOSED_SPREAD);
    stir(volume, palm_of(volume, &before), palm_of(volume, hand), PALM_RADIUS * volume->side,
         FIST_STRENGTH + (OPEN_STRENGTH - FIST_STRENGTH) * clamped(spread, 0, 1));
    Stirrer tip = {in_box(volume, before.smooth[INDEX]), in_box(volume, hand->smooth[INDEX])};
    stir(volume, tip.was, tip.at, TIP_RADIUS * volume->side, TIP_STRENGTH);
    stirring->stirrers[index] = tip;
    stirring->untouched = 0;
    float tightness = (pinch_of(hand) - VORTEX_PINCH) / (1 - VORTEX_PINCH);
    Vector between = vector_between(hand->smooth[THUMB], hand->smooth[INDEX], 0.5F);
    if (tightness > 0)
        stirring->whirls[index] = whirl(volume, in_box(volume, between), sight_of(stirring),
                                        PINCH_RADIUS * volume->side, PINCH_STRENGTH * tightness);
}

void hands_step(Volume *volume) {
    for (int i = 0; i < MOST_HANDS; i++) {
        Hand *hand = &volume->stirring.hands[i];
        if (is_there(hand)) use_hand(volume, i);
        if (--hand->frames_left <= 0) *hand = (Hand){0};
    }
}

/* ---- Sightings ---- */

/* The farthest that any landmark has gone, up to a jump. */
static float leap(const Hand *old, const Hand *sighted) {
    if (!is_there(old) || !is_there(sighted)) return JUMP;
    float farthest = 0;
    for (int i = 0; i < LANDMARKS; i++)
        farthest = fmaxf(farthest, vector_distance(old->seen[i], sighted->seen[i]));
    return fminf(farthest, JUMP);
}

/* A tracker gives x and z in widths of its picture, and y in heights. */
static Hand hand_read(const Volume *volume, const SiltValue *record, float aspect) {
    Hand hand = {.frames_left = HAND_KEPT_FRAMES};
    for (int i = 0; i < LANDMARKS; i++) {
        Vector place = vector_read(volume, record->items[i]);
        place.on[1] = 0.5F + (place.on[1] - 0.5F) / aspect;
        hand.seen[i] = hand.smooth[i] = place;
    }
    return hand;
}

static Vector way_read(const Volume *volume, const SiltValue *list, Vector fallback) {
    return list->given ? vector_unit(vector_read(volume, list)) : fallback;
}

/* A tracker lists hands in any order, so each goes to the one that it lies nearest. One that is
 * new, or has jumped, starts at rest. */
static bool run_hands(const SiltHost *host, void *state, const SiltValue *arguments) {
    (void)host;
    Volume *volume = state;
    if (!volume_takes(volume, arguments)) return false;
    const SiltValue *seen = silt_member(arguments, "seen");
    float aspect = (float)silt_member(arguments, "aspect")->number;
    Hand *hands = volume->stirring.hands, sighted[MOST_HANDS] = {0};
    for (size_t i = 0; i < seen->count; i++) sighted[i] = hand_read(volume, seen->items[i], aspect);
    bool crossed = leap(&hands[0], &sighted[1]) + leap(&hands[1], &sighted[0]) <
                   leap(&hands[0], &sighted[0]) + leap(&hands[1], &sighted[1]);
    for (int i = 0; i < MOST_HANDS; i++) {
        Hand *fresh = &sighted[i ^ crossed];
        if (leap(&hands[i], fresh) < JUMP)
            memcpy(fresh->smooth, hands[i].smooth, sizeof fresh->smooth);
        hands[i] = *fresh;
    }
    volume->stirring.right = way_read(volume, silt_member(arguments, "right"), vector_of(1, 0, 0));
    Vector down = way_read(volume, silt_member(arguments, "down"), vector_of(0, 1, 0));
    volume->stirring.down = vector_along(vector_of(0, 0, 0), down, aspect);
    return true;
}

/* clang-format off */
static const SiltKeyDesc NUMBER = {.min = -FARTHEST_LANDMARK, .max = FARTHEST_LANDMARK};
#define TRIPLE(name, help, needed) \
    {name, help, .type = SILT_LIST, .min = AXES, .max = AXES, .required = (needed), .item = &NUMBER}

static const SiltKeyDesc HAND_KEYS[LANDMARKS + 1] = {
    [WRIST] = TRIPLE("wrist", "Landmark 0, as [x, y, z]; the picture runs from 0 to 1.", true),
    [KNUCKLE] = TRIPLE("knuckle", "Landmark 9, the base of the middle finger.", true),
    [THUMB] = TRIPLE("thumb", "Landmark 4, the thumb's tip.", true),
    [INDEX] = TRIPLE("index", "Landmark 8, the index finger's tip.", true),
    [LITTLE] = TRIPLE("little", "Landmark 20, the little finger's tip.", true)};
static const SiltKeyDesc HAND = {"a hand", .type = SILT_RECORD, .members = HAND_KEYS};

static const SiltKeyDesc KEYS[] = {
    {"seen", "The hands in view. Each lasts a second, or until the next of these commands.",
     .type = SILT_LIST, .max = MOST_HANDS, .item = &HAND},
    TRIPLE("right", "The way in the box that the picture's x runs; by default [1, 0, 0].", false),
    TRIPLE("down", "The way that its y runs; by default [0, 1, 0].", false),
    {"aspect", "The picture's width divided by its height.", .min = 1 / WIDEST_ASPECT,
     .max = WIDEST_ASPECT, .fallback = USUAL_ASPECT},
    {0}};
/* clang-format on */

bool hands_declare(const SiltHost *host) {
    static const SiltCommandDesc hands = {
        "hands", "Says where a camera sees hands, which then stir the volume view.", KEYS,
        .run = run_hands};
    return host->command(host, &hands);
}
