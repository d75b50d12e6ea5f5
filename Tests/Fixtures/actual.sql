CREATE TABLE accounts (id, name, offbudget, tombstone DEFAULT 0);
CREATE TABLE payees (id, name, transfer_acct);
CREATE TABLE payee_mapping (id, targetId);
CREATE TABLE category_groups (id, name);
CREATE TABLE categories (id, name, cat_group, is_income, tombstone DEFAULT 0);
CREATE TABLE category_mapping (id, transferId);
CREATE TABLE preferences (id, value);
CREATE TABLE transactions (id, date, amount, acct, description, category, isParent, isChild, parent_id, tombstone,
    starting_balance_flag, notes);
INSERT INTO accounts (id, name, offbudget) VALUES ('bank', 'Bank', 0), ('save', 'Savings', 0), ('loan', 'Loan', 1);
INSERT INTO payees VALUES ('shop', 'Shop', NULL), ('old', 'Merged', NULL), ('toSave', '', 'save'), ('toLoan', '', 'loan');
INSERT INTO payee_mapping VALUES ('shop', 'shop'), ('old', 'shop'), ('toSave', 'toSave'), ('toLoan', 'toLoan');
INSERT INTO category_groups VALUES ('usual', 'Usual'), ('in', 'Income');
INSERT INTO categories (id, name, cat_group, is_income) VALUES ('food', 'Food', 'usual', 0), ('pay', 'Pay', 'in', 1);
INSERT INTO category_mapping VALUES ('food', 'food'), ('gone', 'food'), ('pay', 'pay');
INSERT INTO transactions VALUES
    ('a', 20250101, -1200, 'bank', 'old', 'gone', 0, 0, NULL, 0, 0, NULL),
    ('b', 20250102, -3000, 'bank', 'shop', 'food', 1, 0, NULL, 0, 0, NULL),
    ('c', 20250102, -3000, 'bank', 'shop', 'food', 0, 1, 'b', 0, 0, NULL),
    ('d', 20250103, 500, 'bank', 'shop', 'food', 0, 0, NULL, 0, 0, NULL),
    ('e', 20250104, 90000, 'bank', NULL, 'pay', 0, 0, NULL, 0, 0, NULL),
    ('f', 20250105, -5000, 'bank', 'toSave', NULL, 0, 0, NULL, 0, 0, NULL),
    ('g', 20250106, -7000, 'bank', 'toLoan', 'food', 0, 0, NULL, 0, 0, NULL),
    ('dead', 20250107, -100, 'bank', 'shop', 'food', 1, 0, NULL, 1, 0, NULL),
    ('orphan', 20250107, -100, 'bank', 'shop', 'food', 0, 1, 'dead', 0, 0, NULL),
    ('outside', 20250108, -100, 'loan', 'shop', NULL, 0, 0, NULL, 0, 0, NULL),
    ('opening', 20250109, -100, 'bank', NULL, NULL, 0, 0, NULL, 0, 1, NULL);
