local hooks = {}

---@param cell Cell
---@param x integer
---@param y integer
function hooks.ground(cell, x, y)
  if y >= 40 and silt.noise(x / 9, y / 9) > 0.5 then
    cell:become(silt.random() < 0.2 and "sand" or "wood")
  end
end

return hooks
