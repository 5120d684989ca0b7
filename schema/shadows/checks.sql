-- Tutte (1963): there are 2 * 3^n * (2n)! / (n! (n + 2)!) rooted 4-regular maps on the sphere with n
-- vertices, and 2 * (3n - 3)! / (n! (2n - 1)!) of them are prime, for n > 1. A shadow that is missing
-- or doubled, or a wrong count of automorphisms, breaks these sums.
WITH RECURSIVE tutte (n, every, prime) AS (
    SELECT 1, 2, 2
    UNION ALL
    SELECT n + 1, every * 6 * (2 * n + 1) / (n + 3),
           prime * 3 * (3 * n - 1) * (3 * n - 2) / (2 * (n + 1) * (2 * n + 1))
    FROM tutte WHERE n < 16
)
SELECT format('the shadows on the sphere with %d crossings do not give Tutte''s count', n)
FROM tutte
JOIN covered_size ON size = n AND stage IN ('sphere_shadows', 'prime_shadows')
LEFT JOIN shadow_total ON surface = 'S0' AND crossings = n
GROUP BY n
HAVING total(rooted * is_prime) <> prime OR (stage = 'sphere_shadows' AND total(rooted) <> every);

SELECT format('the totals of %s disagree with one another or with its swap classes', label)
FROM shadows
WHERE pairing > c_last OR circles ->> 0 <> boards OR (surface = 'S0' AND NOT is_colourable)
   OR (boards, c_first, c_second, pairing) IS NOT (
       SELECT sum(boards), sum(boards * (outcome IN ('C', 'N'))),
              sum(boards * (outcome IN ('C', 'P'))), sum(boards * has_pairing)
       FROM swap_class WHERE swap_class.label = shadows.label);

SELECT format('%s does not have its boards listed', label)
FROM shadow
WHERE crossings <= iif(surface = 'S0', 8, 5)
  AND boards <> (SELECT count(*) FROM shadow_board WHERE shadow_board.label = shadow.label);

SELECT format('%s disagrees with its boards, or with the same shadow among the others', name)
FROM named_shadow AS named
LEFT JOIN shadow USING (label)
WHERE named.boards <> (SELECT count(*) FROM named_shadow_board WHERE name = named.name)
   OR (named.boards, named.c_first, named.c_second, named.pairing, named.link_game)
      <> (shadow.boards, shadow.c_first, shadow.c_second, shadow.pairing, shadow.link_game);
