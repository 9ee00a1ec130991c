// What the editor holds before the visitor has typed anything.
import type {Pack} from '../worker/types';

export const STARTER: Pack = {
    yaml: `# Change this, then draw.
materials:
  sherbet:
    about: Fizzes in water.
    color: ["#ff5fa8", "#ffd0e4"]
    move: powder
    density: 1300
    above:
      temperature: 160
      becomes: fire

reactions:
  - a: sherbet
    b: water
    becomes: [steam, keep]
    chance: 5%

scripts: [mine.lua]
`,
    lua: `-- A script can make materials too.
-- Take the dashes off these lines:

-- for name, color in pairs({
--   rose = "#e86f90", teal = "#2fa8a0",
-- }) do
--   silt.material(name .. "_sand",
--     { extends = "sand", color = color })
-- end
`,
};
