-- A cell of lightning picks its mark, draws a jagged channel there, and heats what it strikes.
local turns = require("turns")
local hooks = {}

local AIR = { "empty", "lightning", "lightning_channel", { move = "gas" } }
local REACH_CELLS = 80 -- to each side
local LONGEST_FALL_CELLS = 1024
local LEAST_CONDUCTANCE = 0.01 -- brine has more, and fresh water far less
local JAG = 0.16 -- how far a channel strays, as a share of its length
local FORK_CHANCE = 0.04 -- at each cell
local STRIKE_DEGREES = 2600
local MOST_STROKES = 1 -- in a tick

---@param from Cell
---@return Cell? mark
local function find_mark(from)
  local conductor, ground, nearest = nil, nil, math.huge
  local side = silt.random(2) * 2 - 3
  for step = 0, 2 * REACH_CELLS do
    local dx = side * (step % 2 == 0 and step // 2 or -(step + 1) // 2)
    local sky = silt.cell(from.x + dx, from.y)
    local top = sky and sky:is(AIR) and sky:ray(0, 1, LONGEST_FALL_CELLS, AIR)
    if top and top.y > from.y and sky.x == from.x + dx then
      local distance = dx * dx + (top.y - from.y) * (top.y - from.y)
      if distance < nearest then ground, nearest = top, distance end
      if top.conductance >= LEAST_CONDUCTANCE and not (conductor and conductor.y <= top.y) then
        conductor = top
      end
    end
  end
  return conductor or ground
end

---Halves the line again and again, and shifts each middle sideways. A fork has no forks.
---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param forks boolean
local function draw(x0, y0, x1, y1, forks)
  local dx, dy = x1 - x0, y1 - y0
  if dx * dx + dy * dy > 1 then
    local shift = (silt.random() * 2 - 1) * JAG
    local x, y = x0 + dx / 2 - dy * shift, y0 + dy / 2 + dx * shift
    draw(x0, y0, x, y, forks)
    return draw(x, y, x1, y1, forks)
  end
  local place = silt.cell(math.floor(x1 + 0.5), math.floor(y1 + 0.5))
  if not (place and place:is(AIR)) then return end
  place:become("lightning_channel")
  if forks and silt.random() < FORK_CHANCE then
    draw(x1, y1, x1 + silt.random(-14, 14), y1 + silt.random(4, 14), false)
  end
end

---A conductor leads the stroke away unharmed.
---@param mark Cell
local function strike(mark)
  if mark.conductance >= LEAST_CONDUCTANCE then
    local tip = mark:at(0, -1)
    if tip then tip:become("lightning_channel") end
    mark.temperature = mark.temperature + STRIKE_DEGREES / 10
    return
  end
  for depth = 0, 3 do
    local place = mark:at(silt.random(-1, 1) * math.min(depth, 1), depth)
    if not place or place.anchored then return end
    place.temperature = place.temperature + STRIKE_DEGREES
  end
end

---@param cell Cell
function hooks.lightning(cell)
  cell:become("empty")
  if cell:count("lightning") > 0 or not turns.take("lightning_turns", MOST_STROKES) then return end
  local mark = find_mark(cell)
  local floor = math.min(silt.height - 1, cell.y + LONGEST_FALL_CELLS)
  draw(cell.x, cell.y, mark and mark.x or cell.x, mark and mark.y - 1 or floor, true)
  if mark then strike(mark) end
end

return hooks
