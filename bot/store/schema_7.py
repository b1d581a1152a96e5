"""The script that brings players, names by place and dated results. Like all, it is never edited.

A column `space` holds a server or group as `platform:id`. Totals are kept for each chat, and under
chat 0 for its whole space.
"""

import json
import sqlite3
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from zoneinfo import ZoneInfo

# The old names must not linger in free pages, where `forget` cannot reach them.
_PLAYERS = """
    PRAGMA secure_delete = ON;
    CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        person_id INTEGER REFERENCES people ON DELETE CASCADE,
        child TEXT NOT NULL,
        UNIQUE (person_id, child)
    );
    CREATE TABLE names (
        space TEXT NOT NULL,
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        name TEXT NOT NULL COLLATE NOCASE,
        PRIMARY KEY (space, player_id)
    ) WITHOUT ROWID;
    CREATE INDEX names_by_player ON names (player_id);
    CREATE INDEX namesakes ON names (space, name);

    CREATE TEMP TABLE labels (person_id INTEGER, label TEXT, player_id INTEGER,
        PRIMARY KEY (person_id, label));
    INSERT INTO labels (person_id, label)
    SELECT id, '' FROM people UNION SELECT person_id, label FROM seats WHERE person_id NOT NULL
    UNION SELECT person_id, label FROM scores UNION SELECT person_id, label FROM runs;
    INSERT INTO players SELECT id, id, '' FROM people;
    INSERT INTO players (person_id, child)
    SELECT person_id, min(label) FROM labels JOIN people ON people.id = person_id
    WHERE label != '' AND (casefold(label) != casefold(name)
        OR EXISTS (SELECT 1 FROM runs WHERE person_id = people.id AND label = labels.label))
    GROUP BY person_id, casefold(label);
    UPDATE labels SET player_id = coalesce((SELECT id FROM players
        WHERE person_id = labels.person_id AND casefold(child) = casefold(label)), person_id);

    INSERT OR IGNORE INTO names
    SELECT platform || ':' || space, player_id,
        coalesce(nullif(child, ''), (SELECT name FROM people WHERE id = players.person_id))
    FROM (
        SELECT chat_id, person_id, label FROM seats UNION SELECT chat_id, person_id, '' FROM seats
        UNION SELECT chat_id, person_id, label FROM scores
        UNION SELECT chat_id, person_id, label FROM entries JOIN runs ON runs.id = run_id
    ) JOIN labels USING (person_id, label) JOIN players ON players.id = player_id
    JOIN chats ON chats.id = chat_id;
    ALTER TABLE people DROP COLUMN name;

    ALTER TABLE seats ADD COLUMN child_id INTEGER REFERENCES players ON DELETE SET NULL;
    ALTER TABLE seats ADD COLUMN open INTEGER NOT NULL DEFAULT 0;
    UPDATE seats SET child_id = (SELECT nullif(player_id, person_id) FROM labels
            WHERE person_id = seats.person_id AND label = seats.label),
        open = chat_id NOT NULL AND (SELECT phase != 'over' FROM tables WHERE id = table_id);
    ALTER TABLE seats DROP COLUMN label;
    CREATE INDEX seats_by_child ON seats (child_id) WHERE child_id NOT NULL;
    CREATE INDEX open_seats ON seats (person_id, open) WHERE open;
"""

# Each old count becomes that many rows without a day, and the triggers add them up again.
_RESULTS = """
    ALTER TABLE tallies RENAME TO old_tallies;
    ALTER TABLE scores RENAME TO old_scores;
    CREATE TABLE results (
        id INTEGER PRIMARY KEY,
        chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        day TEXT,
        game TEXT NOT NULL,
        computer INTEGER NOT NULL,
        repeat INTEGER NOT NULL,
        outcome TEXT
    );
    CREATE INDEX results_by_day ON results (chat_id, day);
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY,
        chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        day TEXT,
        game TEXT NOT NULL,
        computer INTEGER NOT NULL,
        repeat INTEGER NOT NULL,
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        role TEXT NOT NULL,
        won INTEGER NOT NULL
    );
    CREATE INDEX scores_by_day ON scores (chat_id, day);
    CREATE INDEX scores_by_player ON scores (player_id);
    CREATE TABLE tallies (
        space TEXT NOT NULL,
        chat_id INTEGER NOT NULL,
        game TEXT NOT NULL,
        computer INTEGER NOT NULL,
        games INTEGER NOT NULL,
        computer_wins INTEGER NOT NULL,
        draws INTEGER NOT NULL,
        players INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (space, chat_id, game, computer)
    ) WITHOUT ROWID;
    CREATE TABLE standings (
        space TEXT NOT NULL,
        chat_id INTEGER NOT NULL,
        game TEXT NOT NULL,
        computer INTEGER NOT NULL,
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        roles TEXT NOT NULL,
        PRIMARY KEY (player_id, space, chat_id, game, computer)
    ) WITHOUT ROWID;
    CREATE INDEX leaders ON standings (space, chat_id, game, computer, wins DESC, games, player_id);
    CREATE TRIGGER count_result AFTER INSERT ON results BEGIN
        INSERT INTO tallies SELECT platform || ':' || space, new.chat_id * is_chat, new.game,
            new.computer, 1, new.outcome IS 'computer', new.outcome IS 'draw', 0, 0
        FROM chats, (SELECT 1 AS is_chat UNION ALL SELECT 0 WHERE NOT new.repeat)
        WHERE chats.id = new.chat_id
        ON CONFLICT DO UPDATE SET games = games + 1, draws = draws + excluded.draws,
            computer_wins = computer_wins + excluded.computer_wins;
    END;
    CREATE TRIGGER count_score AFTER INSERT ON scores BEGIN
        INSERT INTO standings SELECT platform || ':' || space, new.chat_id * is_chat, new.game,
            new.computer, new.player_id, 1, new.won, json_object(new.role, new.won)
        FROM chats, (SELECT 1 AS is_chat UNION ALL SELECT 0 WHERE NOT new.repeat)
        WHERE chats.id = new.chat_id
        ON CONFLICT DO UPDATE SET games = games + 1, wins = wins + new.won,
            roles = json_patch(roles, json_object(new.role,
                coalesce(json_extract(roles, '$."' || new.role || '"'), 0) + new.won));
    END;
    CREATE TRIGGER count_player AFTER INSERT ON standings BEGIN
        UPDATE tallies SET players = players + 1, wins = wins + new.wins
        WHERE (space, chat_id, game, computer) = (new.space, new.chat_id, new.game, new.computer);
    END;
    CREATE TRIGGER count_win AFTER UPDATE OF wins ON standings BEGIN
        UPDATE tallies SET wins = wins + new.wins - old.wins
        WHERE (space, chat_id, game, computer) = (new.space, new.chat_id, new.game, new.computer);
    END;
    CREATE TRIGGER uncount_player AFTER DELETE ON standings BEGIN
        UPDATE tallies SET players = players - 1, wins = wins - old.wins
        WHERE (space, chat_id, game, computer) = (old.space, old.chat_id, old.game, old.computer);
    END;

    CREATE TEMP TABLE numbers (n INTEGER PRIMARY KEY);
    WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < (
        SELECT max(games) FROM (SELECT games FROM old_tallies UNION SELECT games FROM old_scores)))
    INSERT INTO numbers SELECT n FROM up;
    INSERT INTO results (chat_id, game, computer, repeat, outcome)
    SELECT chat_id, game, computer, n <= repeats, outcome FROM (
        SELECT chat_id, game, computer, outcome, games, repeats FROM outcomes UNION ALL
        SELECT chat_id, game, computer, NULL,
            t.games - total(o.games), t.repeats - total(o.repeats)
        FROM old_tallies AS t LEFT JOIN outcomes AS o USING (chat_id, game, computer)
        GROUP BY chat_id, game, computer
    ) CROSS JOIN numbers WHERE n <= games;
    INSERT INTO scores (chat_id, game, computer, repeat, player_id, role, won)
    SELECT chat_id, game, computer, n <= repeats, player_id, role,
        CASE WHEN n <= repeats THEN n <= repeated_wins ELSE n - repeats <= wins - repeated_wins END
    FROM old_scores JOIN labels USING (person_id, label) CROSS JOIN numbers WHERE n <= games;
    DROP TABLE old_scores;
    DROP TABLE old_tallies;
    DROP TABLE outcomes;
"""

_RACES = """
    ALTER TABLE chats ADD COLUMN kept_day TEXT;
    ALTER TABLE chats ADD COLUMN kept_until REAL NOT NULL DEFAULT 0;
    ALTER TABLE chats ADD COLUMN closed_day TEXT;
    CREATE TEMP TABLE old_runs AS SELECT runs.*, player_id FROM runs
        JOIN labels USING (person_id, label);
    CREATE TEMP TABLE old_entries AS SELECT chat_id, runs.*, player_id, platform || ':' || space
        AS space, tries > 0 AND moved_at >= morning_after(runs.day, zone, quiet) AS late
        FROM entries JOIN runs ON runs.id = run_id JOIN labels USING (person_id, label)
        JOIN chats ON chats.id = chat_id;
    DROP TABLE entries;
    DROP TABLE runs;
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        day TEXT NOT NULL,
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        table_id INTEGER UNIQUE REFERENCES tables ON DELETE SET NULL,
        tries INTEGER NOT NULL DEFAULT 0,
        turns INTEGER NOT NULL DEFAULT 0,
        hinted INTEGER NOT NULL DEFAULT 0,
        outcome TEXT
    );
    CREATE INDEX runs_by_player ON runs (player_id, day);
    CREATE INDEX runs_by_day ON runs (day) WHERE table_id IS NOT NULL;
    CREATE INDEX finished_runs ON runs (player_id, game)
        WHERE outcome NOT NULL AND table_id NOT NULL;
    INSERT INTO runs
    SELECT id, game, day, player_id, table_id, tries, turns, hinted, outcome FROM old_runs;
    CREATE TABLE entries (
        chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        day TEXT NOT NULL,
        game TEXT NOT NULL,
        run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
        rank INTEGER,
        late INTEGER NOT NULL DEFAULT 0,
        barred INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (run_id, chat_id)
    ) WITHOUT ROWID;
    CREATE INDEX rankings ON entries (chat_id, day, game, barred, rank);
    INSERT INTO entries SELECT chat_id, day, game, id, CASE WHEN tries = 0 THEN NULL
        WHEN outcome IS NULL THEN 200000000 WHEN outcome = 'lost' OR late THEN 100000000
        ELSE tries * 100000 + turns END, late, 0 FROM old_entries;
    UPDATE chats SET closed_day = (SELECT max(day) FROM entries WHERE chat_id = chats.id
        AND rank NOT NULL AND NOT EXISTS (SELECT 1 FROM outbox
            WHERE chat_id = chats.id AND kind = 'morning' AND detail <= day));

    CREATE TABLE racers (
        space TEXT NOT NULL,
        chat_id INTEGER NOT NULL,
        game TEXT NOT NULL,
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        races INTEGER NOT NULL,
        days TEXT NOT NULL,
        best INTEGER,
        barred INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (player_id, space, chat_id, game)
    ) WITHOUT ROWID;
    CREATE INDEX keenest ON racers (space, chat_id, game, barred, races DESC, player_id);
    INSERT INTO racers SELECT space, chat_id * is_chat, game, player_id, count(DISTINCT day),
        days(day), min(CASE WHEN outcome = 'won' AND NOT late THEN tries * 100000 + turns END), 0
    FROM old_entries, (SELECT 1 AS is_chat UNION ALL SELECT 0) WHERE tries GROUP BY 1, 2, 3, 4;
    CREATE TABLE race_days (
        space TEXT NOT NULL,
        chat_id INTEGER NOT NULL,
        days TEXT NOT NULL,
        PRIMARY KEY (space, chat_id)
    ) WITHOUT ROWID;
    INSERT INTO race_days SELECT space, chat_id * is_chat, days(day)
    FROM old_entries, (SELECT 1 AS is_chat UNION ALL SELECT 0) WHERE tries GROUP BY 1, 2;
    CREATE INDEX race_cards_by_day ON race_cards (chat_id, day);
    CREATE TABLE bars (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        space TEXT NOT NULL,
        digest TEXT NOT NULL,
        person_id INTEGER REFERENCES people ON DELETE SET NULL,
        by_admin INTEGER NOT NULL,
        UNIQUE (space, digest)
    );
    CREATE INDEX bars_by_person ON bars (person_id);
    DROP TABLE old_entries;
    DROP TABLE old_runs;
"""

# A link holds for the finished games from the guest's `table_chats` row `since` on.
_THE_REST = """
    CREATE TABLE links (
        host_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        guest_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        game TEXT NOT NULL,
        since INTEGER NOT NULL,
        last_table INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        PRIMARY KEY (host_id, guest_id, game)
    ) WITHOUT ROWID;
    CREATE INDEX links_by_guest ON links (guest_id);
    CREATE INDEX links_by_table ON links (last_table);
    INSERT INTO links
    SELECT host.chat_id, guest.chat_id, guest.game, min(guest.id), max(tables.id)
    FROM table_chats AS guest JOIN tables ON tables.id = guest.table_id JOIN table_chats AS host
        ON host.id = (SELECT min(id) FROM table_chats WHERE table_id = tables.id)
    WHERE guest.id != host.id AND NOT guest.open AND record NOT NULL AND CASE WHEN json_valid(state)
        THEN guest.chat_id NOT IN (SELECT value FROM json_each(state, '$.parted')) END
    GROUP BY 1, 2, 3;

    ALTER TABLE table_chats ADD COLUMN on_upload INTEGER NOT NULL DEFAULT 0;
    UPDATE table_chats SET on_upload = 1 WHERE id IN (
        SELECT min(table_chats.id) FROM table_chats JOIN tables ON tables.id = table_id
        WHERE own_board AND record NOT NULL AND CASE WHEN json_valid(state)
            THEN json_extract(state, '$.options.board_of_the_day') IS NOT 1 END GROUP BY table_id);
    CREATE INDEX games_on_uploads ON table_chats (chat_id, game, on_upload) WHERE on_upload;
    ALTER TABLE boards ADD COLUMN uploader INTEGER REFERENCES people ON DELETE SET NULL;
    CREATE INDEX boards_by_uploader ON boards (uploader) WHERE uploader NOT NULL;
    DROP INDEX tables_by_opener;
    CREATE INDEX tables_by_opener ON tables (opener, phase);

    ALTER TABLE people ADD COLUMN chose_calls INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE people ADD COLUMN offered_calls INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE people ADD COLUMN text_board INTEGER NOT NULL DEFAULT 0;
    UPDATE people SET chose_calls = calls_chat NOT NULL, calls_chat = coalesce(calls_chat,
        (SELECT id FROM chats WHERE platform = 'telegram' AND people.platform = 'telegram'
            AND place = handle AND topic = ''));

    CREATE TABLE outages (
        platform TEXT NOT NULL,
        began REAL NOT NULL,
        ended REAL NOT NULL,
        PRIMARY KEY (platform, began)
    ) WITHOUT ROWID;
    CREATE TABLE removals (
        platform TEXT NOT NULL,
        space TEXT NOT NULL,
        at REAL,
        PRIMARY KEY (platform, space)
    ) WITHOUT ROWID;
    INSERT INTO removals SELECT platform, space, NULL FROM chats
    WHERE platform = 'telegram' GROUP BY space HAVING min(gone) AND min(topic) = '';
    DROP TABLE labels;
    DROP TABLE numbers
"""

# What only earlier releases wrote: a count of reminders, a notice, boards that nothing uses, and
# the outbox's details with colons.
_RETIRED = """;
    UPDATE tables SET state = json_set(state, '$.turn_clock.reminded_until', (
        SELECT 1 + 3600 * coalesce(json_extract(CASE pace WHEN 'fast' THEN '[0, 0.5, 2, 8]'
            WHEN 'slow' THEN '[0, 8, 24, 72]' ELSE '[0, 2, 8, 24]' END,
            '$[' || json_extract(state, '$.turn_clock.reminders_past') || ']'), 72)
        FROM table_chats JOIN chats ON chats.id = chat_id WHERE table_id = tables.id
        ORDER BY table_chats.id LIMIT 1))
    WHERE phase = 'playing' AND id IN (SELECT table_id FROM table_chats) AND CASE
        WHEN json_valid(state) THEN json_extract(state, '$.turn_clock.reminders_past') END;
    DELETE FROM outbox WHERE kind = 'notice' AND detail LIKE 'zone:%';
    UPDATE outbox SET detail = payload(kind, detail) WHERE detail != '';
    UPDATE tables SET state = json_set(state, '$.mode', 'race')
    WHERE id IN (SELECT table_id FROM runs) AND json_valid(state);
    UPDATE tables SET board = NULL, own_board = 0 WHERE phase = 'over' AND record IS NULL;
    DELETE FROM boards WHERE NOT EXISTS (SELECT 1 FROM tables WHERE board = digest)
        AND NOT EXISTS (SELECT 1 FROM races WHERE board = digest)
"""

SCRIPT = _PLAYERS + _RESULTS + _RACES + _THE_REST + _RETIRED


def add_functions(db: sqlite3.Connection) -> None:
    """What the script needs and SQLite lacks."""
    db.create_function("casefold", 1, str.casefold)
    db.create_function("payload", 2, _payload)
    db.create_function("morning_after", 3, _morning_after)
    db.create_aggregate("days", 1, _Days)  # type: ignore[arg-type]


def _payload(kind: str, detail: str) -> str:
    parts, fields = detail.split(":"), dict[str, object]()
    if kind == "replay":
        fields = {"steps": [int(parts[0]), int(parts[1])], "role": "".join(parts[2:])}
    elif kind == "call":
        fields = {"chat_id": int(detail)}
    elif kind == "tidy":
        fields = {"message": detail}
    else:
        names = {"notice": ("code", "about"), "morning": ("day",)}.get(kind, ("game", "day"))
        fields = dict(zip(names, parts, strict=False))
    return json.dumps({k: v for k, v in fields.items() if v != ""}, separators=(",", ":"))


def _morning_after(day: str, zone: str | None, quiet: str) -> float:
    clocks: tzinfo | None
    try:
        is_fixed = zone is not None and zone.startswith(("UTC+", "UTC-"))
        offset = datetime.strptime(zone[3:], "%z") if zone and is_fixed else None
        clocks = offset.tzinfo if offset else ZoneInfo(zone or "UTC")
    except (KeyError, ValueError):
        clocks = UTC
    hour = time({"21-7": 7, "23-9": 9}.get(quiet, 8))
    return datetime.combine(date.fromisoformat(day) + timedelta(days=1), hour, clocks).timestamp()


class _Days:
    """Spelt as `bot.races.days.Days` is."""

    def __init__(self) -> None:
        self._days: set[date] = set()

    def step(self, day: str) -> None:
        self._days.add(date.fromisoformat(day))

    def finalize(self) -> str:
        last = max(self._days)
        return f"{last} {sum(1 << (last - day).days for day in self._days):x}"
