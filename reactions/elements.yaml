# What a material can carry. A rule between elements holds for every carrier.
elements:
  acid: {}
