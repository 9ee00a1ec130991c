-- Magnets and black holes. Each cell at the surface looks along rays in random directions, and
-- pulls what they find. Rays thin out with distance, so the pull fades, and grows with the size.
local turns = require("turns")
local hooks = {}

local MAGNET = { has = "magnetism" }
local IRON_GRAINS = { tag = "ferrous", move = "powder" }
local NOT_FILINGS = { "empty", { except = { IRON_GRAINS, "clinging_filings" } } }
local FULL_COAT_CELLS = 4 -- of clinging filings, past which a magnet draws no more
local MAGNET_SPEED = 3 -- cells a tick
local HOLE = { "black_hole", "horizon_glow" }
local SPACE = { "empty", HOLE }
local LOOSE = { move = { "powder", "sturdy", "liquid" } }
local HOLE_REACH_CELLS = 90
local HOLE_SPEED = 4 -- cells a tick
local SWIRL = 0.35 -- of the speed, sideways
local TEARING_CELLS = 14
local RAYS = 4
local MOST_CELLS = 400 -- of each kind, that cast rays in one tick

---@param from Cell
---@param reach number
---@param through Selector
---@return Cell? found
---@return Cell nearer the cell before it
---@return number dx the way back, with a length of 1
---@return number dy
local function cast(from, reach, through)
  local angle = silt.random() * 2 * math.pi
  local dx, dy = math.cos(angle), math.sin(angle)
  local found, nearer = from:ray(dx, dy, reach, through)
  return found, nearer, -dx, -dy
end

---@param magnet Cell
function hooks.magnet(magnet)
  if magnet:count(MAGNET) == 8 or not turns.take("magnet_turns", MOST_CELLS) then return end
  for _ = 1, RAYS do
    local grain, _, dx, dy = cast(magnet, magnet.magnetism, NOT_FILINGS)
    if grain and grain:is("clinging_filings") then
      local beyond = grain:ray(-dx, -dy, FULL_COAT_CELLS - 1, "clinging_filings")
      grain = beyond and beyond:ray(-dx, -dy, magnet.magnetism - FULL_COAT_CELLS, NOT_FILINGS)
    end
    if grain then grain:launch(dx * MAGNET_SPEED, dy * MAGNET_SPEED) end
  end
end

---@param hole Cell
---@param solid Cell
---@param nearer Cell
local function tear(hole, solid, nearer)
  local distance = math.max(math.abs(solid.x - hole.x), math.abs(solid.y - hole.y))
  if distance <= TEARING_CELLS and not solid.anchored then solid:swap(nearer) end
end

---@param hole Cell
function hooks.black_hole(hole)
  if hole:count("black_hole") == 8 or not turns.take("black_hole_turns", MOST_CELLS) then return end
  for _ = 1, RAYS do
    local found, nearer, dx, dy = cast(hole, HOLE_REACH_CELLS, SPACE)
    if found and not nearer:is("black_hole") then
      if found:is(LOOSE) then
        found:launch((dx - dy * SWIRL) * HOLE_SPEED, (dy + dx * SWIRL) * HOLE_SPEED)
      elseif found.move == "gas" or found.move == "bounce" then
        found:swap(nearer)
      else
        tear(hole, found, nearer)
      end
    end
  end
end

return hooks
