-- The goal of the quest glass_bridge: how much of the gap has glass across it.

local LEFT, RIGHT, TOP, BOTTOM = 96, 143, 62, 92

---@param corner table the cell at (0, 0)
---@param x integer
---@return boolean
local function has_glass(corner, x)
  for y = TOP, BOTTOM do
    local cell = corner:at(x, y)
    if cell and cell:is("glass") then
      return true
    end
  end
  return false
end

return {
  ---@param corner table the cell at (0, 0)
  ---@return integer columns
  glass_span = function(corner)
    local columns = 0
    for x = LEFT, RIGHT do
      if has_glass(corner, x) then
        columns = columns + 1
      end
    end
    return columns
  end,
}
