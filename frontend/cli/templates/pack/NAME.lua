-- Hooks, for what YAML cannot say. Whatever a hook must remember goes in the fields of a cell.
local hooks = {}

local DRY = 10

---Counts the times that it finds air above the gel.
---@param gel Cell
function hooks.dry(gel)
  local above = gel:at(0, -1)
  if not (above and above:is("empty")) then return end
  gel.dryness = gel.dryness + 1
  if gel.dryness >= DRY then gel:become("@NAME@_powder") end
end

return hooks
