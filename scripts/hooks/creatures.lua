-- What each creature does with its turn. `heading` is -1 or 1, or 0 before it has chosen.
local hooks = {}

local AIR = { "empty", { move = "gas" } }
local FLUID = { AIR, { move = "liquid" } }
local WATER = { tag = "wet", move = "liquid" }
local SOLID = { "static", "powder", "sturdy", "supported" }
local FOOTHOLD = { move = SOLID, except = { { tag = "creature" } } }
local LOOSE_GROUND = { tag = "ground", move = { "powder", "sturdy" } }
local GREENERY = { tag = "greenery" }
local BLOSSOM = { tag = "blossom" }
local INSECT = { tag = "insect" }
local BIRD_FOOD = { INSECT, { tag = "grain" }, "worm" }
local FISH_FOOD = { INSECT, "algae", "worm", "bread" }
local TERMITE_FOOD = { { tag = "timber" }, "paper" }
local BREATH_TURNS = 60
local MEALS_TO_PUPATE = 12
local BEES_PER_HIVE_CELL = 1
local HONEY_SEARCH_CELLS = 6

---@param creature Cell
---@param turn_chance number
---@return integer heading
local function steer(creature, turn_chance)
  if creature.heading == 0 or silt.random() < turn_chance then
    creature.heading = silt.random() < 0.5 and -1 or 1
  end
  return creature.heading < 0 and -1 or 1
end

---Swaps with a neighbour that matches. The creature is then no longer at `creature`.
---@param creature Cell
---@param dx integer
---@param dy integer
---@param through Selector
---@return boolean moved
local function step(creature, dx, dy, through)
  local place = creature:at(dx, dy)
  if not (place and place:is(through)) then return false end
  creature:swap(place)
  return true
end

---Looks at one neighbour, and turns it into `leftover` if it is food.
---@param creature Cell
---@param food Selector
---@param leftover string
---@return boolean ate
local function bite(creature, food, leftover)
  local place = creature:at(silt.random(-1, 1), silt.random(-1, 1))
  if not (place and place:is(food)) then return false end
  place:become(leftover)
  return true
end

---Falls unless it has a grip; else goes ahead, over a step or up a wall, or turns back.
---@param creature Cell
local function crawl(creature)
  if creature:count(FOOTHOLD) == 0 and step(creature, 0, 1, FLUID) then return end
  local dx = steer(creature, 0.02)
  if step(creature, dx, 1, AIR) or step(creature, dx, 0, AIR) or step(creature, dx, -1, AIR) then
    return
  end
  if creature:at(dx, 0) and silt.random() < 0.8 and step(creature, 0, -1, AIR) then return end
  creature.heading = -dx
end

---Keeps a course through `medium`, and turns away from whatever else it meets.
---@param creature Cell
---@param medium Selector
---@param whim number the chance of a new course
local function glide(creature, medium, whim)
  local dx = steer(creature, whim / 3)
  if silt.random() < whim then creature.climb = silt.random(-1, 1) end
  local dy = silt.random() < 0.5 and math.floor(creature.climb) or 0
  if step(creature, dx, dy, medium) then return end
  creature.heading = -dx
  creature.climb = silt.random(-1, 1)
end

---@param ant Cell
function hooks.ant(ant)
  if bite(ant, { tag = "food" }, "empty") then return end
  local digs = silt.random() < 0.1
  if not (digs and step(ant, steer(ant, 0), silt.random(-1, 1), LOOSE_GROUND)) then crawl(ant) end
end

---@param termite Cell
function hooks.termite(termite)
  local leftover = silt.random() < 0.3 and "sawdust" or "empty"
  if silt.random() < 0.5 and bite(termite, TERMITE_FOOD, leftover) then return end
  if not step(termite, steer(termite, 0), 0, "sawdust") then crawl(termite) end
end

---@param snail Cell
function hooks.snail(snail)
  if not (silt.random() < 0.3 and bite(snail, GREENERY, "empty")) then crawl(snail) end
end

---@param caterpillar Cell
function hooks.caterpillar(caterpillar)
  if caterpillar.meals >= MEALS_TO_PUPATE then
    caterpillar:become("butterfly")
  elseif bite(caterpillar, GREENERY, "empty") then
    caterpillar.meals = caterpillar.meals + 1
  else
    crawl(caterpillar)
  end
end

---@param worm Cell
function hooks.worm(worm)
  if bite(worm, { tag = "litter" }, "compost") then return end
  local dx = steer(worm, 0.1)
  if not step(worm, dx, silt.random(-1, 1), LOOSE_GROUND) then worm.heading = -dx end
end

---@param fish Cell
function hooks.fish(fish)
  if fish:count(WATER) > 0 then
    fish.breath = 0
    if step(fish, 0, 1, AIR) or bite(fish, FISH_FOOD, "water") then return end
    return glide(fish, WATER, 0.1)
  end
  fish.breath = fish.breath + 1
  if fish.breath > BREATH_TURNS then return fish:become("bone") end
  if not step(fish, 0, 1, FLUID) then step(fish, silt.random(-1, 1), -1, AIR) end
end

---@param bird Cell
function hooks.bird(bird)
  if not bite(bird, BIRD_FOOD, "empty") then glide(bird, AIR, 0.04) end
end

---Now and then a visit to a blossom lets fall a seed.
---@param insect Cell
---@return boolean visiting
local function pollinate(insect)
  if insect:count(BLOSSOM) == 0 then return false end
  if silt.random() < 0.02 then bite(insect, "empty", "seed") end
  return true
end

---@param insect Cell
function hooks.flutter(insect)
  pollinate(insect)
  glide(insect, AIR, 0.4)
end

---@param bee Cell
---@return Cell? hive one above the bee, if there is any within reach
local function hive_overhead(bee)
  for dy = 1, HONEY_SEARCH_CELLS do
    local place = bee:at(0, -dy)
    if place and place:is("hive") then return place end
  end
  return nil
end

---@param bee Cell
function hooks.bee(bee)
  if pollinate(bee) then bee.nectar = 1 end
  local hive = bee.nectar > 0 and hive_overhead(bee)
  local beneath = hive and hive:at(0, 1)
  if beneath and beneath:is("empty") then
    beneath:become("honey")
    bee.nectar = 0
  end
  glide(bee, AIR, 0.25)
end

---@param hive Cell
function hooks.hive(hive)
  if hive.bees < BEES_PER_HIVE_CELL and bite(hive, "empty", "bee") then
    hive.bees = hive.bees + 1
  end
end

---Sits, then leaps: `leap` counts down the cells of the rise, and the fall is gravity's.
---@param frog Cell
function hooks.frog(frog)
  if bite(frog, INSECT, "empty") then return end
  local dx = steer(frog, 0.005)
  if frog.leap > 0 then
    frog.leap = frog.leap - 1
    if step(frog, dx, frog.leap > 1 and -1 or 0, FLUID) then return end
    frog.heading, frog.leap = -dx, 0
  elseif not (step(frog, dx, 1, AIR) or step(frog, 0, 1, AIR)) and silt.random() < 0.03 then
    frog.leap = silt.random(4, 8)
  end
end

return hooks
