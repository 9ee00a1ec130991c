-- A person is the cell of their feet, and carries a body and a head above it. `leap` is their
-- speed upward, in cells a turn. They wander until the command `steer_people` is given.
local turns = require("turns")
local hooks = {}

local AIR = { "empty", { move = "gas" } }
local LIQUID = { move = "liquid" }
local FLUID = { AIR, LIQUID }
local PARTS = { "person_body", "person_head" }
local JUMP_SPEED = 2.2 -- which clears 6 cells
local GRAVITY = 0.45 -- cells a turn, each turn
local FASTEST_FALL = 4
local HIGHEST_STEP_CELLS = 2
local BREATH_TURNS = 300
local BURN_TICKS = 180
local MOST_PEOPLE = 4096 -- who take a turn at once
local STROLL_CHANCE = 0.4 -- of a step in a turn

---@param feet Cell
---@return integer height in cells, having grown what there was room for
local function stand_up(feet)
  for level, part in ipairs(PARTS) do
    local place = feet:at(0, -level)
    if not place then return level end
    if place.material ~= part then
      if not place:is(FLUID) then return level end
      place:become(part)
    elseif place.burning > 0 and feet.burning == 0 and feet:count(LIQUID) == 0 then
      feet.burning = BURN_TICKS
    elseif feet:count(LIQUID) > 0 and feet.burning == 0 then
      place.burning = 0
    end
  end
  return #PARTS + 1
end

---Moves all of a person through air or liquid, which goes round them.
---@param feet Cell
---@param height integer
---@param dx integer
---@param dy integer
---@return Cell? feet nil if there was no room
local function move(feet, height, dx, dy)
  for level = 0, height - 1 do
    local place = feet:at(dx, dy - level)
    local is_own = dx == 0 and level - dy >= 0 and level - dy < height
    if not (place and (is_own or place:is(FLUID))) then return nil end
  end
  local first, last, step = 0, height - 1, 1
  if dy < 0 then first, last, step = last, first, -1 end
  for level = first, last, step do
    feet:at(0, -level):swap(feet:at(dx, dy - level))
  end
  return feet:at(dx, dy)
end

---@param place Cell?
---@param selector Selector
---@return boolean
local function holds(place, selector)
  return place ~= nil and place:is(selector)
end

---@param feet Cell
---@param level integer
---@return boolean
local function is_wet_at(feet, level)
  return holds(feet:at(-1, -level), LIQUID) or holds(feet:at(1, -level), LIQUID)
end

---Goes ahead, or up a step that there is headroom for.
---@param feet Cell
---@param height integer
---@param dx integer
---@return Cell? feet
local function walk(feet, height, dx)
  for rise = 0, HIGHEST_STEP_CELLS do
    if rise > 0 and not holds(feet:at(0, 1 - height - rise), FLUID) then return nil end
    local moved = move(feet, height, dx, -rise)
    if moved then return moved end
  end
  return nil
end

---@param feet Cell
---@param height integer
---@return Cell feet
local function fly(feet, height)
  local speed = feet.leap
  feet.leap = math.max(speed - GRAVITY, -FASTEST_FALL)
  for _ = 1, math.floor(math.abs(speed) + 0.5) do
    local moved = move(feet, height, 0, speed > 0 and -1 or 1)
    if not moved then
      feet.leap = 0
      break
    end
    feet = moved
  end
  return feet
end

---@param number number
---@return integer
local function sign(number)
  return number > 0 and 1 or number < 0 and -1 or 0
end

---@param feet Cell
---@return integer dx
---@return integer dy
local function wish(feet)
  local order = silt.state.steering
  if order and order.toward then
    return sign(order.x - feet.x), math.abs(order.y - feet.y) > 3 and sign(order.y - feet.y) or 0
  end
  if order then return sign(order.x), sign(order.y) end
  if feet.heading == 0 or silt.random() < 0.01 then feet.heading = silt.random(2) * 2 - 3 end
  return (feet.burning > 0 or silt.random() < STROLL_CHANCE) and sign(feet.heading) or 0, 0
end

---@param feet Cell
function hooks.person(feet)
  if not turns.take("person_turns", MOST_PEOPLE) then return end
  local height = stand_up(feet)
  feet.breath = feet:at(0, 1 - height):count(AIR) > 0 and 0 or feet.breath + 1
  if feet.breath > BREATH_TURNS then return feet:become("bone") end
  local dx, dy = wish(feet)
  local swims, stands = is_wet_at(feet, height // 2), not holds(feet:at(0, 1), FLUID)
  if swims and (dy > 0 or is_wet_at(feet, height - 1)) then
    feet.leap = silt.random() < 0.5 and (dy > 0 and -1 or 1) or 0
  elseif swims or stands then
    feet.leap = dy < 0 and JUMP_SPEED or math.max(feet.leap, 0)
  end
  feet = fly(feet, height)
  if dx == 0 or (swims and silt.random() < 0.5) or walk(feet, height, dx) then return end
  feet.heading = -dx
end

silt.define_command("steer_people", {
  help = "Steers every person until it is given again. Alone, it halts them.",
  arguments = {
    x = { min = -1, max = 1, help = "-1 walks left, and 1 right." },
    y = { min = -1, max = 1, help = "-1 jumps or swims up, and 1 dives." },
    toward = { type = "point", help = "A place to make for instead." },
    free = { type = "flag", help = "Lets them wander again." },
  },
  run = function(given)
    local goal = given.toward
    local order = { x = given.x, y = given.y }
    if goal then order = { toward = true, x = goal[1], y = goal[2] } end
    silt.state.steering = not given.free and order or nil
  end,
})

return hooks
