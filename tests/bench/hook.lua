-- The least that a useful reaction hook does: one read and one write.
local hooks = {}

---@param counter Cell the rule's first cell
function hooks.touch(counter)
  counter.touches = counter.touches + 1
end

return hooks
