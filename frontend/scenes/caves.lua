-- Caves with no end. A gallery that can be walked winds through each storey of rock, and caverns
-- join the storeys. The first gallery passes the middle of the first window.
local hooks = {}

local STOREY = 72 -- cells from one gallery to the next
local LAVA_DEPTH = 200

---@param x integer
---@param y integer
---@param wall number how far it is into the rock, from 0
---@return string
local function rock(x, y, wall)
  local vein = silt.noise(x / 13, y / 7, 4)
  if vein > 0.9 then return y > 40 and "gold" or "amethyst" end
  if vein < 0.09 then return "coal" end
  if wall < 2.5 then return "limestone" end
  local bed = silt.noise(x / 160, y / 11 + vein * 0.4, 5) + wall / 90
  return bed > 0.72 and "basalt" or bed > 0.42 and "stone" or "granite"
end

---@param cell Cell
---@param x integer
---@param y integer
function hooks.caves(cell, x, y)
  x, y = x - silt.width // 2, y - silt.height // 2
  local storey = (y + STOREY // 2) // STOREY
  local level = y - storey * STOREY
  local rough = silt.noise(x / 9, y / 9, 1)
  local winding = (silt.noise(x / 70, storey, 2) - 0.5) * 36
  if storey == 0 and x > -60 and x < 60 then winding = winding * math.abs(x) / 60 end
  local below = level - winding
  local wall = (below > 0 and below - rough * 2 or -below - rough * 9) - 6
  -- Only the heart of a cavern breaks through a gallery's floor, and none does near the start.
  local cavern = (0.66 - silt.noise(x / 46, y / 30, 3)) * 45 + rough * 5
  local breaks_floor = cavern < -5 and (storey ~= 0 or x < -200 or x > 200)
  if cavern < wall and (below < 0 or wall > 5 or breaks_floor) then wall = cavern end
  if wall > 1 then return cell:become(rock(x, y, wall)) end
  if wall > 0 then return cell:become(below > 0 and below < 12 and "moss" or "limestone") end
  if level > 14 and below > 0 then cell:become(y > LAVA_DEPTH and "lava" or "water") end
end

return hooks
