"""The moves about a sheet: joining, study, skills and growth."""
