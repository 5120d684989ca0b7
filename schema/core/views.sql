-- What is complete up to which size, under which conventions, built by which version.
-- The bare columns are those of the largest size.
CREATE VIEW coverage AS
SELECT family, subject, measure, max(size) AS complete_to, conventions, stage, settings, version
FROM covered_size
GROUP BY family, subject;

-- "holds" means that no case in the range fails; it is no proof beyond the range.
CREATE VIEW claims AS
SELECT family, source, name AS claim, statement, range, cases, failures, verdict, witness, note
FROM claim;
