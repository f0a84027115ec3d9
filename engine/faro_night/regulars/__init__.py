"""The house's computer gamblers. They decide from a `PunterView`, as a person would."""
