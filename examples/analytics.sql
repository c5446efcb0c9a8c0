-- The figures of GET /v1/analytics/guesses, worked out by DuckDB from an export.
-- Expects the tables all_guesses and all_rounds, and the variables ruleset, length, digits, repeats, mode and today.

-- Guesses never change, so whether they still count, and for whom, comes from their round.
CREATE TABLE rounds AS
SELECT *, status IN ('solved', 'uncracked', 'resigned') AS finished, status = 'solved' AS solved
FROM all_rounds
WHERE ruleset = getvariable('ruleset') AND mode = getvariable('mode') AND withdrawn IS NULL;

CREATE TABLE guesses AS
SELECT g.*, r.finished FROM all_guesses AS g JOIN rounds AS r USING (round_id);

CREATE TABLE codes AS
WITH RECURSIVE prefixes (code) AS (
    SELECT ''
    UNION ALL
    SELECT code || digit FROM prefixes, unnest(string_split(getvariable('digits'), '')) AS each (digit)
    WHERE length(code) < getvariable('length') AND (getvariable('repeats') OR NOT contains(code, digit))
)
FROM prefixes WHERE length(code) = getvariable('length');

-- To one decimal, with halves rounded up.
CREATE MACRO mean_of(total, n) AS ((20 * total + n) // (2 * nullif(n, 0))) / 10;

-- A code has up to six digits. Past its end, every code has the same one, which is always exact.
CREATE MACRO digit_at(code, place) AS coalesce(try_cast(code[place] AS tinyint), -1::tinyint);
CREATE MACRO digits_of(code) AS {
    a: digit_at(code, 1), b: digit_at(code, 2), c: digit_at(code, 3),
    d: digit_at(code, 4), e: digit_at(code, 5), f: digit_at(code, 6)
};

-- The unmatched copies of a digit in the first few positions.
CREATE MACRO spare(own, other, digit, upto) AS
      (upto >= 1 AND own.a = digit AND other.a <> digit)::int
    + (upto >= 2 AND own.b = digit AND other.b <> digit)::int
    + (upto >= 3 AND own.c = digit AND other.c <> digit)::int
    + (upto >= 4 AND own.d = digit AND other.d <> digit)::int
    + (upto >= 5 AND own.e = digit AND other.e <> digit)::int
    + (upto >= 6 AND own.f = digit AND other.f <> digit)::int;

-- 7 for exact, 1 for misplaced and 0 for absent. Spare copies are handed out left to right.
CREATE MACRO mark(code, guess, wanted, given, place) AS
    if(wanted = given, 7, (spare(code, guess, given, 6) > spare(guess, code, given, place - 1))::int);

-- Feedback as one number: the marks as decimal digits, or their sum where a ruleset gives only counts.
CREATE MACRO feedback(code, guess, base) AS
    ((((mark(code, guess, code.a, guess.a, 1) * base + mark(code, guess, code.b, guess.b, 2)) * base
        + mark(code, guess, code.c, guess.c, 3)) * base + mark(code, guess, code.d, guess.d, 4)) * base
        + mark(code, guess, code.e, guess.e, 5)) * base + mark(code, guess, code.f, guess.f, 6);

-- Rounds that began alike share a path, which is their guesses and feedback so far.
CREATE TABLE steps AS
SELECT *, coalesce(lag(path) OVER (PARTITION BY round_id ORDER BY turn), '') AS parent
FROM (
    SELECT *, string_agg(concat(guess, exact, misplaced, marks)) OVER (PARTITION BY round_id ORDER BY turn) AS path
    FROM guesses WHERE finished
);

CREATE TABLE possible AS
WITH RECURSIVE
    clues AS MATERIALIZED (
        SELECT DISTINCT parent, path, digits_of(guess) AS tried, if(marks IS NULL, 1, 10) AS base, coalesce(
            rpad(replace(replace(replace(replace(
                marks, 'exact', '7'), 'misplaced', '1'), 'absent', '0'), ' ', ''), 6, '7')::int,
            7 * (exact + 6 - length(guess)) + misplaced) AS given
        FROM steps
    ),
    still (path, code, digits) AS (
        SELECT '', code, digits_of(code) FROM codes
        UNION ALL
        SELECT clues.path, code, digits FROM still JOIN clues ON clues.parent = still.path
        WHERE feedback(digits, tried, base) = given
    )
SELECT path, code FROM still;

CREATE VIEW distribution AS
SELECT CASE WHEN solved THEN guesses::text ELSE 'X' END AS bar, count(*) AS rounds
FROM rounds WHERE finished GROUP BY bar ORDER BY bar;

CREATE VIEW openers AS
SELECT guess, count(*) AS rounds, count(*) FILTER (r.solved) AS solved,
       mean_of(sum(r.guesses) FILTER (r.solved), count(*) FILTER (r.solved)) AS average_guesses
FROM steps JOIN rounds AS r USING (round_id) WHERE turn = 1
GROUP BY guess ORDER BY count(*) DESC, guess LIMIT 20;

CREATE VIEW heatmap AS
SELECT place AS position, guess[place] AS digit, count(*) AS guesses
FROM steps, range(1, getvariable('length') + 1) AS places (place) GROUP BY ALL ORDER BY ALL;

CREATE VIEW turns AS
SELECT turn, coalesce(made, 0) AS guesses, median_thinking_s,
       due - coalesce(made, 0) AS dropped, due,
       coalesce(shown, 0) AS shown_guesses, coalesce(consistent, 0) AS consistent, average_codes_left
FROM (
    SELECT turn, count(*) AS due FROM rounds, range(1, 21) AS numbers (turn)
    WHERE turn <= rounds.guesses + (status NOT IN ('solved', 'uncracked'))::int GROUP BY turn
)
LEFT JOIN (
    SELECT turn, count(*) AS made,
           quantile_disc(least(thinking_ms // 1000, 600), 0.5) FILTER (thinking_ms IS NOT NULL) AS median_thinking_s
    FROM guesses GROUP BY turn
) USING (turn)
LEFT JOIN (
    SELECT turn, count(*) AS shown, count(fitting.code) AS consistent,
           mean_of(sum(codes_left), count(*)) AS average_codes_left
    FROM steps
    JOIN (SELECT path, count(*) AS codes_left FROM possible GROUP BY path) USING (path)
    LEFT JOIN possible AS fitting ON fitting.path = parent AND fitting.code = guess
    GROUP BY turn
) USING (turn)
ORDER BY turn;

CREATE VIEW days AS
WITH visits AS (
    SELECT day, min(day) OVER player AS first_day, list(day) OVER player AS played
    FROM (SELECT DISTINCT player_id, day FROM rounds) WINDOW player AS (PARTITION BY player_id)
)
SELECT * FROM (
    SELECT day, count(*) AS rounds, count(*) FILTER (finished) AS finished, count(*) FILTER (solved) AS solves,
           mean_of(sum(guesses) FILTER (solved), count(*) FILTER (solved)) AS average_guesses
    FROM rounds GROUP BY day
) JOIN (
    SELECT day, count(*) AS players, count(*) FILTER (day = first_day) AS new_players,
           CASE WHEN day + 1 < getvariable('today') THEN count(*) FILTER (day = first_day AND day + 1 IN played) END
               AS back_on_day_1,
           CASE WHEN day + 7 < getvariable('today') THEN count(*) FILTER (day = first_day AND day + 7 IN played) END
               AS back_on_day_7
    FROM visits GROUP BY day
) USING (day)
ORDER BY day;
