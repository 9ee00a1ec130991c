-- Portals. In each tick every open face signs a list, and sends on whatever is about to hit it, to
-- the faces that the other end listed in the tick before. Speed is kept, and turned with the exit.
local turns = require("turns")
local hooks = {}

local FLUID = { "empty", { move = { "gas", "liquid" } } }
local CARGO = { { move = { "powder", "sturdy", "liquid", "gas", "bounce" } }, { tag = "creature" } }
local OPEN = { "empty", CARGO }
local NORMALS = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } } -- a quarter turn apart, clockwise
local UP = 1
local FASTEST = 13 -- cells a tick
local LEAST_SPEED = 1 -- with which anything comes out
local SEEPING_CHANCE = 0.25 -- that something at rest beside a face goes in
local MOST_CELLS = 1024 -- that work in one tick

---@alias Faces integer[][] for each normal, its cells as y * width + x

---@param ticks_ago integer
---@return table<string, Faces>
local function lists_of(ticks_ago)
  local both = silt.state.portal_faces or {}
  silt.state.portal_faces = both
  local tick = silt.tick - ticks_ago
  local slot = tick % 2
  if not both[slot] or both[slot].tick ~= tick then both[slot] = { tick = tick, ends = {} } end
  return both[slot].ends
end

---Straight on if the exit has a fair share of its faces that way, and otherwise its broadest side.
---@param exit Faces
---@param side integer the face that was entered
---@return integer side
local function exit_side(exit, side)
  local onward = (side + 1) % 4 + 1
  local best = onward
  for other = 1, #NORMALS do
    if #exit[other] > #exit[best] then best = other end
  end
  return 2 * #exit[onward] > #exit[best] and onward or best
end

---Room in front of a face, as near as may be to `gap` cells from it.
---@param face Cell
---@param normal integer[]
---@param gap integer
---@param room Selector
---@return Cell?
local function landing(face, normal, gap, room)
  local _, last = face:ray(normal[1], normal[2], FASTEST, OPEN)
  local depth = math.abs(last.x - face.x) + math.abs(last.y - face.y)
  depth = math.min(depth, gap + 3)
  for tried = 0, depth - 1 do
    local distance = (math.min(gap, depth - 1) + tried) % depth + 1
    local place = face:at(normal[1] * distance, normal[2] * distance)
    if place:is(room) then return place end
  end
  return nil
end

---It comes out as far from the exit as it was from the entrance, so it gains no height.
---@param cargo Cell
---@param gap integer
---@param side integer
---@param along number where on that side it went in, from 0 to 1
---@param exit Faces
---@return boolean sent
local function send(cargo, gap, side, along, exit)
  local out = exit_side(exit, side)
  local faces, normal = exit[out], NORMALS[out]
  local packed = faces[math.min(#faces, math.floor(along * #faces) + 1)]
  local face = packed and silt.cell(packed % silt.width, packed // silt.width)
  local place = face and landing(face, normal, gap, cargo:is(FLUID) and "empty" or FLUID)
  if not place then return false end
  local vx, vy = cargo.velocity_x, cargo.velocity_y
  for _ = 1, (out - side + 2) % 4 do
    vx, vy = -vy, vx
  end
  local lacking = math.max(0, LEAST_SPEED - (vx * normal[1] + vy * normal[2]))
  cargo:swap(place)
  place:launch(vx + lacking * normal[1], vy + lacking * normal[2])
  return true
end

---Sends all that would reach this face within the tick.
---@param portal Cell
---@param side integer
---@param along number
---@param exit Faces
local function take_in(portal, side, along, exit)
  local dx, dy = NORMALS[side][1], NORMALS[side][2]
  for _ = 1, FASTEST do
    local cargo = portal:ray(dx, dy, FASTEST)
    if not (cargo and cargo:is(CARGO)) then return end
    local gap = math.abs(cargo.x - portal.x) + math.abs(cargo.y - portal.y) - 1
    local speed = -(cargo.velocity_x * dx + cargo.velocity_y * dy)
    local presses = gap == 0 and speed == 0 and (side == UP or cargo.move ~= "powder")
    local arrives = speed > 0 and speed + 1 >= gap or presses and silt.random() < SEEPING_CHANCE
    if not (arrives and send(cargo, gap, side, along, exit)) then return end
  end
end

---@param portal Cell
function hooks.portal(portal)
  if portal:count("portal") == 8 or not turns.take("portal_turns", MOST_CELLS) then return end
  local tint, is_orange = tostring(portal.tint), portal:is("orange_portal")
  local own, other = tint .. (is_orange and "o" or "b"), tint .. (is_orange and "b" or "o")
  local now, before = lists_of(0), lists_of(1)
  now[own] = now[own] or { {}, {}, {}, {} }
  for side, normal in ipairs(NORMALS) do
    local beside = portal:at(normal[1], normal[2])
    if beside and beside:is(OPEN) then
      local faces = now[own][side]
      faces[#faces + 1] = portal.y * silt.width + portal.x
      if before[own] and before[other] then
        take_in(portal, side, (#faces - 0.5) / math.max(1, #before[own][side]), before[other])
      end
    end
  end
end

return hooks
