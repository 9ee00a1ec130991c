-- The devices that must remember something or move matter, which `emits` alone cannot do.
local hooks = {}

local AIR = { "empty", { move = "gas" } }
local LIQUID = { move = "liquid" }
local CARGO = { move = { "powder", "sturdy", "bounce" } }
local LOOSE = { move = { "powder", "sturdy", "liquid", "gas", "bounce" } }
local SIDES = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } }
local THICKEST_CELLS = 8

---@param device Cell
function hooks.hold_temperature(device)
  device.temperature = device.set_point
end

---Fields hold numbers, so a cloner's `pattern` is a place in this list of names.
---@param material string
---@return integer pattern
local function pattern_of(material)
  local patterns = silt.state.cloner_patterns or {}
  silt.state.cloner_patterns = patterns
  for pattern, name in ipairs(patterns) do
    if name == material then return pattern end
  end
  patterns[#patterns + 1] = material
  return #patterns
end

---@param cloner Cell
function hooks.clone(cloner)
  local side = SIDES[silt.random(#SIDES)]
  local place = cloner:at(side[1], side[2])
  if not place then return end
  local material = (silt.state.cloner_patterns or {})[cloner.pattern]
  if material then
    if place:is("empty") then place:become(material) end
  elseif place:is(LOOSE) then
    cloner.pattern = pattern_of(place.material)
  elseif place:is("cloner") then
    cloner.pattern = place.pattern
  end
end

---Passes liquid from the top of a slab of sieve to the air beneath it.
---@param sieve Cell
function hooks.sift(sieve)
  local inlet = sieve:at(0, -1)
  if not (inlet and inlet:is(LIQUID)) then return end
  for distance = 1, THICKEST_CELLS do
    local outlet = sieve:at(0, distance)
    if not outlet then return end
    if outlet:is(AIR) then return inlet:swap(outlet) end
    if outlet.material ~= sieve.material then return end
  end
end

---@param belt Cell
function hooks.convey(belt)
  local cargo, ahead = belt:at(0, -1), belt:at(1, -1)
  -- Hooks run from left to right, so a belt that moved every load would pass one along its length.
  if silt.random() < 0.5 and cargo and ahead and cargo:is(CARGO) and ahead:is("empty") then
    cargo:swap(ahead)
  end
end

return hooks
