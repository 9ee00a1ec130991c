<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-silt">
    <comment>Silt world</comment>
    <icon name="silt"/>
    <magic><match type="string" offset="0" value="\x89SILT"/></magic>
    <glob pattern="*.silt"/>
  </mime-type>
</mime-info>
