CREATE TABLE expenses (id INTEGER PRIMARY KEY, date TEXT, amount REAL, name TEXT, category TEXT, is_business INTEGER, notes TEXT);
INSERT INTO expenses VALUES
    (1, '2025-01-01', 1200, 'Maple Court', 'Home:Rent', 0, NULL),
    (2, '2025-01-15', 4.5, 'Café Müller', 'Food:Coffee', 0, 'flat white'),
    (3, '2025-02-01', 1200, 'Maple Court', 'Home:Rent', 0, NULL),
    (4, '2025-02-10', 86.3, 'Trader Joe''s', 'Food:Groceries', 0, NULL),
    (5, '2025-02-20', 45, 'Paper Depot', 'Office', 1, 'ink'),
    (6, '2025-03-01', 1200, 'Maple Court', 'Home:Rent', 0, NULL),
    (7, '2025-03-05', 5.25, 'CAFE MULLER', 'Food:Coffee', 1, NULL),
    (8, '2025-03-08', -20, 'Paper Depot', 'Office', 1, 'returned'),
    (9, '2025-03-10', 12, NULL, NULL, 0, NULL);
