---@meta
-- What Silt gives a script, for the Lua language server. Keep this file in the folder that your
-- editor has open. Silt itself never loads it.

---A name, a list of selectors, or a table of keys that must all be met.
---@alias Selector string|SelectorKeys|Selector[]

---@class SelectorKeys
---@field name? string|string[] these, and all that extend them
---@field exactly? string|string[] these alone
---@field tag? string|string[]
---@field element? string|string[] whatever carries it
---@field move? Move|Move[]
---@field has? string|string[] whatever gives that key
---@field except? Selector

---@alias Move "static"|"powder"|"sturdy"|"supported"|"liquid"|"gas"|"bounce"

---A name, `empty`, `keep`, or names with weights.
---@alias Product string|table<string, number>

---A material's keys, as in YAML. `silt reference` lists those that plugins add.
---@class Material
---@field name? string only in the records that `silt.derive` passes
---@field extends? string
---@field about? string
---@field category? string
---@field tags? string[]
---@field aliases? string[]
---@field color? string|string[]
---@field move? Move
---@field density? number kg/m³
---@field viscosity? number mPa·s
---@field temperature? number when it is created
---@field conductivity? number 0 to 1
---@field heat_capacity? number
---@field hardness? number 0 to 1
---@field carries? table<string, number>
---@field fields? table<string, number|string|table>
---@field [string] any

---A reaction's keys, as in YAML.
---@class Reaction
---@field id? string
---@field a? Selector
---@field b? Selector
---@field becomes? Product[] for a, and for b
---@field chance? number|string for one touching pair in one tick
---@field when? table<string, any>
---@field heat? number
---@field resisted_by? string
---@field hook? string
---@field [string] any

---A place in the world. It stays where it is when its matter moves.
---Fields are read and written by name, and its material's keys are read likewise.
---@class Cell
---@field x integer
---@field y integer grows downward
---@field material string read-only; see `become`
---@field temperature number
---@field tint? string side view: its own colour, such as "#ff00aa"
---@field tags table<integer|string, string|boolean> a list, in which each tag is also a key
---@field [string] any
local cell = {}

---@param dx integer
---@param dy integer
---@return Cell? cell nil outside the world
function cell:at(dx, dy) end

---@param selector Selector
---@return boolean
function cell:is(selector) end

---How many of the 8 neighbours match.
---@param selector Selector
---@return integer
function cell:count(selector) end

---The closest other cell that matches.
---@param selector Selector
---@param radius number up to 256 cells
---@return Cell?
function cell:nearest(selector, radius) end

---Looks along a line.
---@param dx number
---@param dy number
---@param reach? number in cells; by default the length of (dx, dy)
---@param through? Selector by default `empty`
---@return Cell? hit the first cell in the way
---@return Cell last the last that it passed through, or else this one
function cell:ray(dx, dy, reach, through) end

---In cells a tick.
---@return number rightward
---@return number downward
function cell:wind() end

---Throws the grain or liquid here.
---@param rightward number cells a tick
---@param downward number cells a tick
function cell:launch(rightward, downward) end

---Changes the matter here. Its fields start afresh, unless it is that material already.
---@param material string
function cell:become(material) end

---Trades matter, with all its fields, with another place.
---@param other Cell
function cell:swap(other) end

---Top view: the mm of loose matter here that matches; by default, of what the hook is about.
---@param selector? string|table
---@return number
function cell:amount(selector) end

---Top view: adds mm of a liquid, powder or gas, or takes up to so many if they are negative.
---@param material string
---@param mm number
function cell:add(material, mm) end

---An argument of a command, or an option of a tool.
---@class Argument
---@field type? "number"|"integer"|"chance"|"flag"|"choice"|"text"|"material"|"selector"|"point"
---@field help? string
---@field unit? string
---@field default? number|boolean|string for numbers, flags and choices
---@field min? number
---@field max? number
---@field choices? string[]
---@field required? boolean

---@class Command
---@field run fun(arguments: table<string, any>, cells: fun(): Cell?) `cells` only if it is shaped
---@field help? string
---@field arguments? table<string, Argument>
---@field shaped? boolean it also takes `rect`, `circle`, `line` and the other shapes

---@class Tool
---@field command string a step with blanks, such as `$x`, `$radius` and `${option}`
---@field help? string
---@field gesture? "stroke"|"click"|"drag"
---@field icon? string a line drawing on a grid of 24, such as "M4 12 20 12 O12 12 8"
---@field rank? integer tools are offered from the highest down; the default is 0
---@field options? table<string, Argument> numbers, flags and choices

---@class Silt
---@field tick integer ticks done
---@field width integer in cells; nil while loading
---@field height integer in cells; nil while loading
---@field state table shared by all scripts, saved and hashed
silt = {}

---Defines a material. Only while loading.
---@param name string
---@param record Material
function silt.material(name, record) end

---Defines a reaction. Only while loading.
---@param record Reaction
function silt.reaction(record) end

---Asks `rule` once, at load, about each pair of materials, and compiles what it returns.
---@param a Selector
---@param b Selector
---@param rule fun(a: Material, b: Material): Reaction? without `a` and `b`
function silt.derive(a, b, rule) end

---Adds a command for scenes, tools and scripts. Only while loading.
---@param name string
---@param command Command
function silt.define_command(name, command) end

---Adds a tool to the window. Only while loading.
---@param name string
---@param tool Tool
function silt.define_tool(name, tool) end

---Gives a command, which is checked at once and runs after the hook has returned.
---@param name string
---@param arguments? table<string, any>
function silt.command(name, arguments) end

---Seeded: a number from 0 up to 1, or a whole one from 1 to `most`, or from `least` to `most`.
---@return number
---@overload fun(most: integer): integer
---@overload fun(least: integer, most: integer): integer
function silt.random() end

---Smooth noise from 0 to 1, with hills about 1 apart. Only the seed and these decide it.
---@param x number
---@param y number
---@param layer? integer each gives a pattern of its own
---@return number
function silt.noise(x, y, layer) end

---@param x integer
---@param y integer
---@return Cell? cell nil outside the world
function silt.cell(x, y) end
