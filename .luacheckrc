std = "lua54"
max_line_length = 100
exclude_files = { "build*/" }

-- The one global that the sandbox adds. Hooks may write only in silt.state.
read_globals = {
  silt = { other_fields = true, fields = { state = { read_only = false, other_fields = true } } },
}

-- Declarations for the language server, with empty bodies.
files["scripts/hooks/silt.d.lua"] = { globals = { "silt" }, ignore = { "212", "241" } }
