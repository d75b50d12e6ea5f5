-- Days come first, amounts are minor units, and money out is negative.
CREATE TABLE purchases (id INTEGER PRIMARY KEY, date TEXT, amount INTEGER, currency TEXT, payee TEXT, category TEXT,
  notes TEXT, is_business INTEGER, account TEXT, tags TEXT, payment_method TEXT);
INSERT INTO purchases VALUES
  (1, '10/01/2024', -3000, 'GBP', 'Gym', 'Leisure:Sport', NULL, 0, 'Secret bank', NULL, 'debit order'),
  (2, '10/02/2024', -3000, 'GBP', 'Gym', 'Leisure:Sport', NULL, 0, 'Secret bank', NULL, 'debit order'),
  (3, '10/03/2024', -3000, 'GBP', 'Gym', 'Leisure:Sport', NULL, 0, 'Secret bank', NULL, 'debit order'),
  (4, '10/04/2024', -3000, 'GBP', 'Gym', 'Leisure:Sport', NULL, 0, 'Secret bank', NULL, 'debit order'),
  (5, '05/01/2025', -1000, 'GBP', 'Streamly', 'Leisure:Films', NULL, 0, 'Secret bank', NULL, 'card'),
  (6, '05/02/2025', -1000, 'GBP', 'Streamly', 'Leisure:Films', NULL, 0, 'Secret bank', NULL, 'card'),
  (7, '05/03/2025', -1000, 'GBP', 'Streamly', 'Leisure:Films', NULL, 0, 'Secret bank', NULL, 'card'),
  (8, '05/04/2025', -1000, 'GBP', 'Streamly', 'Leisure:Films', NULL, 0, 'Secret bank', NULL, 'card'),
  (9, '05/05/2025', -1200, 'GBP', 'Streamly', 'Leisure:Films', NULL, 0, 'Secret bank', NULL, 'card'),
  (10, '05/06/2025', -1200, 'GBP', 'Streamly', 'Leisure:Films', NULL, 0, 'Secret bank', NULL, 'card'),
  (11, '03/06/2024', -4000, 'GBP', 'Grocer', 'Food:Groceries', NULL, 0, 'Secret bank', NULL, 'card'),
  (12, '02/05/2025', -5000, 'GBP', 'Grocer', 'Food:Groceries', NULL, 0, 'Secret bank', NULL, 'card'),
  (13, '25/05/2025', -7000, 'GBP', 'Grocer', 'Food:Groceries', NULL, 0, 'Secret bank', NULL, 'card'),
  (14, '02/06/2025', -9000, 'GBP', 'Grocer', 'Food:Groceries', 'party', 0, 'Secret bank', NULL, 'card'),
  (15, '09/06/2025', 1000, 'GBP', 'Grocer', 'Food:Groceries', 'returned', 0, 'Secret bank', NULL, 'card'),
  (16, '15/06/2025', -450, 'GBP', 'CAFE MULLER 12', NULL, NULL, 0, 'Secret bank', 'weekend', 'cash'),
  (17, '05/04/2025', -20000, 'EUR', 'Hotel', 'Travel', NULL, 1, 'Secret bank', 'trip', 'card'),
  (18, '06/04/2025', -10000, 'EUR', 'Hotel', 'Travel', NULL, 1, 'Secret bank', 'trip', 'card'),
  (19, NULL, -500, 'GBP', 'Kiosk', NULL, NULL, 0, 'Secret bank', NULL, 'cash'),
  (20, '01/06/2025', -6000, 'GBP', 'Secret clinic', 'Health', NULL, 0, 'Secret bank', NULL, 'card'),
  (21, '01/06/2025', 200000, 'GBP', 'Employer', 'Salary', NULL, 0, 'Secret bank', NULL, NULL),
  (22, '03/06/2025', -30000, 'GBP', 'AUTOPAY', NULL, NULL, 0, 'Secret bank', NULL, NULL);

-- For locked.yml. The stamp is 2025-05-31 20:00 UTC, which is 1 June in Auckland.
CREATE TABLE abroad (stamp INTEGER, paid TEXT);
INSERT INTO abroad VALUES (1748721600, '1,250');
