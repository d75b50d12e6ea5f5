

# Each row's name as the source has it. Beside a merchant that says the same, its own cell is blank.
WRITTEN_NAMES = ".row .field-name:not(:empty), .row .field-merchant:has(~ .field-name:empty)"
