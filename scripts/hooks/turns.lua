-- Shares out a fixed number of turns in each tick, so that a world full of one toy keeps its pace.
local turns = {}

---Whether this caller may act. Of more than `most` callers, about `most` are drawn by lot.
---@param name string the key in silt.state under which they are counted
---@param most integer
---@return boolean
function turns.take(name, most)
  local tally = silt.state[name]
  if not tally or tally.tick ~= silt.tick then
    tally = { tick = silt.tick, asked_before = tally and tally.asked or 0, asked = 0, given = 0 }
    silt.state[name] = tally
  end
  tally.asked = tally.asked + 1
  if tally.given >= 2 * most or silt.random() * tally.asked_before > most then return false end
  tally.given = tally.given + 1
  return true
end

return turns
