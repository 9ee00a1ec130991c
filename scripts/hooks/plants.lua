-- How plants grow. A tip carries its plan in its fields, steps forward, and leaves stem behind.
local hooks = {}

local AIR = { "empty", { move = "gas" } }
local FERTILE = { tag = "fertile" }
local ROCK = { tag = "mineral", move = "static" }
-- What a growing tip can push aside.
local SOFT = { AIR, "water", "leaf", "needles", "grass", "grass_shoot", { tag = "grain" } }
local BLOSSOMS = { "flower", "buttercup", "cornflower" }
local TREE_FORKS = 3
local FRUIT_SHARE = 0.012
local ELBOW_ROOM = 2 -- cells
local MOST_NEIGHBOURS = 5 -- within that room

---Turns a place into `material` if it holds only air.
---@param place Cell?
---@param material string
local function sprout(place, material)
  if place and place:is(AIR) then place:become(material) end
end

---Moves a tip one row up, and sideways as its lean adds up to whole cells.
---@param tip Cell
---@param trail string what it leaves behind
---@return Cell? moved nil if the way is blocked
local function climb(tip, trail)
  local drift = tip.drift + tip.lean
  local dx = drift >= 0.5 and 1 or drift <= -0.5 and -1 or 0
  local ahead = tip:at(dx, -1)
  if not (ahead and ahead:is(SOFT)) then return nil end
  tip.drift = drift - dx
  tip.left = tip.left - 1
  tip:swap(ahead)
  -- Fire and heat cross edges, so a slanting stem is kept joined by its edges.
  if dx ~= 0 then
    local elbow = tip:at(0, -1)
    if elbow and elbow:is(SOFT) then elbow:become(trail) end
  end
  tip:become(trail)
  return ahead
end

---@param tip Cell
local function blossom(tip)
  local petal = BLOSSOMS[silt.random(#BLOSSOMS)]
  sprout(tip:at(-1, 0), petal)
  sprout(tip:at(1, 0), petal)
  sprout(tip:at(0, -1), petal)
  sprout(tip:at(0, 1), petal)
  tip:become("buttercup")
end

---A stem with a leaf here and there, and a blossom on top.
---@param tip Cell
function hooks.grow_flower(tip)
  if tip.left == 0 then
    tip.left = silt.random(8, 15)
    tip.lean = (silt.random() - 0.5) * 0.4
  end
  if tip.left % 4 == 0 then sprout(tip:at(tip.left % 8 == 0 and -1 or 1, 0), "stem") end
  if tip.left <= 1 or not climb(tip, "stem") then blossom(tip) end
end

---A ragged ball of leaves, wider than it is high, with a little fruit underneath.
---@param tip Cell
---@param radius integer
local function crown(tip, radius)
  for dy = -radius, radius do
    for dx = -radius - 1, radius + 1 do
      local distance = (dx * dx * 0.6 + dy * dy) / (radius * radius)
      if distance < 0.6 + 0.5 * silt.random() then
        sprout(tip:at(dx, dy), dy > 0 and silt.random() < FRUIT_SHARE and "fruit" or "leaf")
      end
    end
  end
end

---@param tip Cell
---@param parent {rank: number, span: number, lean: number}
---@param side integer -1 or 1
local function start_branch(tip, parent, side)
  tip.rank = parent.rank + 1
  tip.span = parent.span * (0.6 + 0.25 * silt.random())
  tip.left = math.max(2, math.floor(tip.span))
  tip.lean = math.max(-1, math.min(1, parent.lean * 0.6 + side * (0.2 + 0.5 * silt.random())))
end

---@param tip Cell
local function fork(tip)
  local parent = { rank = tip.rank, span = tip.span, lean = tip.lean }
  for side = -1, 1, 2 do
    local bud = tip:at(side, 0)
    if bud and bud:is({ SOFT, "wood" }) then
      bud:become("sapling")
      start_branch(bud, parent, side)
    end
  end
  if parent.rank >= 1 then crown(tip, 4) end
  tip:become("wood")
end

---A trunk that forks, and forks again, with leaves at the end of every twig.
---@param tip Cell
function hooks.grow_tree(tip)
  if tip.span == 0 then
    tip.span = silt.random(14, 21)
    tip.left = tip.span
    tip.lean = (silt.random() - 0.5) * 0.25
  end
  -- The trunk is three cells thick and the first boughs two.
  if tip.rank <= 1 then sprout(tip:at(1, 0), "wood") end
  if tip.rank == 0 then sprout(tip:at(-1, 0), "wood") end
  if tip.left <= 0 and tip.rank < TREE_FORKS then
    fork(tip)
  elseif tip.left <= 0 or not climb(tip, "wood") then
    crown(tip, silt.random(4, 7))
    tip:become("wood")
  end
end

---A straight trunk with tiers of needles that narrow towards the top.
---@param tip Cell
function hooks.grow_pine(tip)
  if tip.span == 0 then
    tip.span = silt.random(24, 44)
    tip.left = tip.span
  end
  if tip.left < tip.span - 3 then
    local reach = math.floor(tip.left * 0.2 + tip.left % 4 * (0.3 + tip.left * 0.02))
    for dx = 1, reach do
      sprout(tip:at(-dx, 0), "needles")
      sprout(tip:at(dx, 0), "needles")
    end
  end
  local ahead = tip:at(0, -1)
  if tip.left <= 0 or not (ahead and ahead:is(SOFT)) then return tip:become("needles") end
  local trail = tip.left > tip.span * 0.4 and "wood" or "needles"
  tip.left = tip.left - 1
  tip:swap(ahead)
  tip:become(trail)
end

---A strand that hangs, and wanders a little as it goes.
---@param tip Cell
function hooks.grow_vine(tip)
  if tip.left == 0 then tip.left = silt.random(8, 40) end
  local ahead = tip:at(silt.random() < 0.2 and silt.random(-1, 1) or 0, 1)
  if tip.left > 1 and ahead and ahead:is(AIR) then
    if tip.left % 3 == 0 then sprout(tip:at(tip.left % 2 == 0 and -1 or 1, 0), "leaf") end
    tip.left = tip.left - 1
    tip:swap(ahead)
  end
  tip:become("vine")
end

---Allows growth only where it keeps clear of other branches, which gives fronds and not a lump.
---@param grower Cell
---@param place Cell
---@return boolean
function hooks.has_room(grower, place)
  if place:count(grower.material) > 2 then return false end
  local crowd = 0
  for dy = -ELBOW_ROOM, ELBOW_ROOM do
    for dx = -ELBOW_ROOM, ELBOW_ROOM do
      local near = place:at(dx, dy)
      if near and near.material == grower.material then crowd = crowd + 1 end
    end
  end
  return crowd <= MOST_NEIGHBOURS
end

---@param _grass Cell
---@param place Cell
---@return boolean
function hooks.stands_on_fertile_ground(_grass, place)
  local below = place:at(0, 1)
  return below ~= nil and below:is(FERTILE)
end

---@param _moss Cell
---@param place Cell
---@return boolean
function hooks.clings_to_rock(_moss, place)
  return place:count(ROCK) > 0
end

return hooks
