local hooks = {}

---@param moss Cell
function hooks.creep(moss)
  silt.state.turns = (silt.state.turns or 0) + 1
  silt.state.last = { moss.material, moss.sap / 3, true }
  moss.sap = moss.sap + moss:count("empty")
end

silt.derive("moss", { move = "gas" }, function(_moss, gas)
  if gas.density < 0.5 then return { becomes = { "sand", "keep" } } end
end)

return hooks
