-- The goal of the quest `stair_light`.
local hooks = {}

---Whether the lamp is lit just while one lever is on and the other is off.
---@param corner Cell
---@return boolean
function hooks.lamp_follows_levers(corner)
  local downstairs, upstairs = corner:at(33, 90), corner:at(206, 50)
  local lamp = corner:at(120, 24)
  if not (downstairs and upstairs and lamp) then return false end -- in a smaller world
  return (lamp.powered == 1) == (downstairs:is("lever_on") ~= upstairs:is("lever_on"))
end

return hooks
