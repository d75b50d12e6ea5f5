CREATE TABLE books (root_account_guid);
CREATE TABLE commodities (guid, namespace, mnemonic);
CREATE TABLE accounts (guid, name, account_type, commodity_guid, parent_guid);
CREATE TABLE transactions (guid, currency_guid, post_date, description);
CREATE TABLE splits (guid, tx_guid, account_guid, memo, value_num, value_denom, quantity_num, quantity_denom);
CREATE TABLE slots (obj_guid, name, int64_val, string_val, gdate_val);
CREATE TABLE prices (commodity_guid, currency_guid, date, value_num, value_denom);
INSERT INTO books VALUES ('root');
INSERT INTO commodities VALUES ('gbp', 'CURRENCY', 'GBP'), ('eur', 'CURRENCY', 'EUR');
INSERT INTO accounts VALUES
    ('root', 'Root', 'ROOT', NULL, NULL), ('bank', 'Bank', 'BANK', 'gbp', 'root'), ('cash', 'Cash', 'CASH', 'gbp', 'root'),
    ('out', 'Expenses', 'EXPENSE', 'gbp', 'root'), ('food', 'Food', 'EXPENSE', 'gbp', 'out'),
    ('tea', 'Tea', 'EXPENSE', 'gbp', 'food'), ('trip', 'Trip', 'EXPENSE', 'eur', 'out'),
    ('pay', 'Income', 'INCOME', 'gbp', 'root'), ('templates', 'Template Root', 'ROOT', NULL, NULL),
    ('plan', 'Plan', 'EXPENSE', 'gbp', 'templates');
INSERT INTO transactions VALUES
    ('shop', 'gbp', '2025-01-10 10:59:00', 'Shop'), ('late', 'gbp', '20250131230000', 'Late'),
    ('slot', 'gbp', '20250204120000', 'Slot'), ('hotel', 'eur', '2025-02-10 10:59:00', 'Hotel'),
    ('wage', 'gbp', '2025-02-25 10:59:00', 'Wage'), ('void', 'gbp', '2025-03-01 10:59:00', 'Void'),
    ('close', 'gbp', '2025-03-02 10:59:00', 'Close'), ('plan', 'gbp', '2025-03-03 10:59:00', 'Plan');
INSERT INTO splits VALUES
    ('a', 'shop', 'food', '', 1000, 100, 1000, 100), ('b', 'shop', 'tea', 'green', 250, 100, 250, 100),
    ('c', 'shop', 'bank', '', -1200, 100, -1200, 100), ('d', 'shop', 'cash', '', -50, 100, -50, 100),
    ('e', 'late', 'out', '', 3, 1, 3, 1), ('f', 'slot', 'food', '', -400, 100, -400, 100),
    ('g', 'hotel', 'trip', '', 100, 1, 100, 1), ('h', 'wage', 'pay', '', -900, 1, -900, 1),
    ('i', 'void', 'food', '', 0, 1, 0, 1), ('j', 'close', 'food', '', -6, 1, -6, 1), ('k', 'plan', 'plan', '', 7, 1, 7, 1);
INSERT INTO slots VALUES
    ('shop', 'notes', 0, 'weekly', NULL), ('slot', 'date-posted', 0, NULL, '20250204'),
    ('void', 'void-reason', 0, 'twice', NULL), ('close', 'book_closing', 1, NULL, NULL);
INSERT INTO prices VALUES ('gbp', 'eur', '20250201105900', 5, 4), ('eur', 'gbp', '2025-03-01 10:59:00', 9, 10);
