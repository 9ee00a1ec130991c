local hooks = {}

---Counts ticks twice over, so that a save must hold both a field and the shared state.
---@param clock Cell
function hooks.beat(clock)
  silt.state.beats = (silt.state.beats or 0) + 1
  clock.beats = clock.beats + silt.state.beats
end

return hooks
