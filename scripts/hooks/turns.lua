-- Shares out a fixed number of turns in each tick, so that a world full of one toy keeps its pace.
local turns = {}

---Whether this caller may act. Of more than `most` callers, about `most` are drawn by lot.
---@param name string what the turns are for
---@param most integer
---@return boolean
function turns.take(name, most)
  local all = silt.state.turns or {}
  silt.state.turns = all
  local tally = all[name] or { asked = 0 }
  all[name] = tally
  if tally.tick ~= silt.tick then
    tally.tick, tally.asked_before, tally.asked, tally.given = silt.tick, tally.asked, 0, 0
  end
  tally.asked = tally.asked + 1
  if tally.given >= 2 * most or silt.random() * tally.asked_before > most then return false end
  tally.given = tally.given + 1
  return true
end

return turns
