"""The schema. A released script is never edited: a change is one more script."""

from bot.store import schema_7

APPLICATION_ID = 0x47696E67

add_functions = schema_7.add_functions

MIGRATIONS = (
    """
    CREATE TABLE people (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        platform TEXT NOT NULL,
        handle TEXT NOT NULL,
        name TEXT NOT NULL,
        muted INTEGER NOT NULL DEFAULT 0,
        UNIQUE (platform, handle)
    );
    CREATE TABLE chats (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        platform TEXT NOT NULL,
        place TEXT NOT NULL,
        topic TEXT NOT NULL,
        space TEXT NOT NULL,
        former_place TEXT,
        language TEXT,
        zone TEXT,
        pace TEXT NOT NULL DEFAULT 'normal',
        quiet TEXT NOT NULL DEFAULT '22-8',
        greeted INTEGER NOT NULL DEFAULT 0,
        asked_zone INTEGER NOT NULL DEFAULT 0,
        gone INTEGER NOT NULL DEFAULT 0,
        wait_until REAL NOT NULL DEFAULT 0,
        no_files_until REAL NOT NULL DEFAULT 0,
        UNIQUE (platform, place, topic)
    );
    CREATE INDEX chats_by_space ON chats (platform, space);
    CREATE TABLE boards (
        digest TEXT PRIMARY KEY,
        source TEXT NOT NULL
    );
    CREATE TABLE tables (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        phase TEXT NOT NULL,
        version INTEGER NOT NULL,
        opener INTEGER REFERENCES people ON DELETE SET NULL,
        board TEXT REFERENCES boards,
        own_board INTEGER NOT NULL DEFAULT 0,
        record TEXT,
        notes TEXT NOT NULL,
        touched_at REAL NOT NULL,
        due_at REAL
    );
    CREATE INDEX tables_due ON tables (due_at) WHERE due_at IS NOT NULL;
    CREATE INDEX tables_over ON tables (touched_at) WHERE phase = 'over';
    CREATE INDEX tables_by_opener ON tables (opener);
    CREATE INDEX tables_by_board ON tables (board);
    CREATE TABLE seats (
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        rank INTEGER NOT NULL,
        role TEXT NOT NULL,
        person_id INTEGER REFERENCES people,
        chat_id INTEGER,
        label TEXT NOT NULL,
        level TEXT,
        offered INTEGER NOT NULL,
        since INTEGER NOT NULL,
        PRIMARY KEY (table_id, rank)
    ) WITHOUT ROWID;
    CREATE INDEX seats_by_person ON seats (person_id);
    CREATE TABLE showings (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        game TEXT NOT NULL,
        open INTEGER NOT NULL,
        message TEXT,
        UNIQUE (table_id, chat_id)
    );
    CREATE INDEX showings_by_chat ON showings (chat_id, game);
    CREATE UNIQUE INDEX one_open_table_of_each_game ON showings (chat_id, game) WHERE open;
    CREATE TABLE owed (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        platform TEXT NOT NULL,
        kind TEXT NOT NULL,
        table_id INTEGER NOT NULL DEFAULT 0,
        detail TEXT NOT NULL DEFAULT '',
        version INTEGER NOT NULL DEFAULT 0,
        anew INTEGER NOT NULL DEFAULT 0,
        alert INTEGER NOT NULL DEFAULT 0,
        failures INTEGER NOT NULL DEFAULT 0,
        due_at REAL,
        UNIQUE (chat_id, kind, table_id, detail)
    );
    CREATE INDEX owed_due ON owed (platform, due_at) WHERE due_at IS NOT NULL;
    CREATE TABLE invitations (
        digest TEXT PRIMARY KEY,
        table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
        expires_at REAL NOT NULL
    );
    CREATE INDEX invitations_by_table ON invitations (table_id);
    CREATE TABLE tallies (
        chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        game TEXT NOT NULL,
        computer INTEGER NOT NULL,
        games INTEGER NOT NULL,
        PRIMARY KEY (chat_id, game, computer)
    );
    CREATE TABLE scores (
        chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        game TEXT NOT NULL,
        computer INTEGER NOT NULL,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        label TEXT NOT NULL,
        role TEXT NOT NULL,
        games INTEGER NOT NULL,
        wins INTEGER NOT NULL,
        PRIMARY KEY (chat_id, game, computer, person_id, label, role)
    );
    CREATE INDEX scores_by_person ON scores (person_id);
    """,
    # json_patch drops the nulls of absent keys. Notes that are no JSON object stay as they are.
    """
    ALTER TABLE showings RENAME TO table_chats;
    ALTER TABLE owed RENAME TO outbox;
    ALTER TABLE tables ADD COLUMN rules INTEGER NOT NULL DEFAULT 1;
    ALTER TABLE tables RENAME COLUMN notes TO state;
    UPDATE tables SET state = json_patch('{}', json_object(
        'seed', json_extract(state, '$.seed'),
        'counter', json_extract(state, '$.counter'),
        'last_actor', json_extract(state, '$.last_actor'),
        'news', json_extract(state, '$.news'),
        'former_seats', json_extract(state, '$.former_seats'),
        'options', json_object(
            'chosen', json_extract(state, '$.chosen'),
            'text_board', json_extract(state, '$.text_board')),
        'turn_clock', json_object(
            'began', json_extract(state, '$.turn_began'),
            'reminders_past', json_extract(state, '$.reminders_past')),
        'last_tap', json_object(
            'person_id', json_extract(state, '$.tapper'),
            'step', json_extract(state, '$.tapped_step')),
        'absence', json_object(
            'noticed', json_extract(state, '$.absent'),
            'covered_turn', json_extract(state, '$.covered_turn')),
        'undo', json_object('judge', json_extract(state, '$.undo_judge')),
        'ending', json_object(
            'votes', json_extract(state, '$.end_votes'),
            'why', json_extract(state, '$.ending'),
            'rematched', json_extract(state, '$.rematched'))))
    WHERE CASE WHEN json_valid(state) THEN json_type(state) = 'object' END
    """,
    """
    ALTER TABLE people ADD COLUMN calls_chat INTEGER REFERENCES chats ON DELETE SET NULL;
    CREATE INDEX people_by_calls_chat ON people (calls_chat) WHERE calls_chat IS NOT NULL;
    ALTER TABLE outbox ADD COLUMN calls TEXT NOT NULL DEFAULT ''
    """,
    """
    ALTER TABLE chats ADD COLUMN mornings INTEGER NOT NULL DEFAULT 1;
    CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE races (
        game TEXT NOT NULL,
        day TEXT NOT NULL,
        rules INTEGER NOT NULL,
        board TEXT NOT NULL REFERENCES boards,
        seed TEXT NOT NULL,
        par INTEGER NOT NULL,
        PRIMARY KEY (game, day)
    );
    CREATE INDEX races_by_board ON races (board);
    CREATE TABLE runs (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        day TEXT NOT NULL,
        person_id INTEGER NOT NULL REFERENCES people ON DELETE CASCADE,
        label TEXT NOT NULL,
        table_id INTEGER UNIQUE REFERENCES tables ON DELETE SET NULL,
        tries INTEGER NOT NULL DEFAULT 0,
        turns INTEGER NOT NULL DEFAULT 0,
        hinted INTEGER NOT NULL DEFAULT 0,
        outcome TEXT,
        moved_at REAL NOT NULL DEFAULT 0,
        UNIQUE (person_id, game, day, label)
    );
    CREATE INDEX runs_by_day ON runs (day) WHERE table_id IS NOT NULL;
    CREATE TABLE entries (
        chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        day TEXT NOT NULL,
        run_id INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
        PRIMARY KEY (chat_id, day, run_id)
    ) WITHOUT ROWID;
    CREATE INDEX entries_by_run ON entries (run_id);
    CREATE TABLE race_cards (
        chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        game TEXT NOT NULL,
        day TEXT NOT NULL,
        token TEXT NOT NULL UNIQUE,
        message TEXT,
        morning INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (chat_id, game, day)
    )
    """,
    # `repeats` are the games that another chat of the same server has counted too.
    """
    ALTER TABLE chats ADD COLUMN parent_id INTEGER REFERENCES chats ON DELETE SET NULL;
    CREATE INDEX chats_by_parent ON chats (parent_id) WHERE parent_id IS NOT NULL;
    ALTER TABLE chats ADD COLUMN own_settings TEXT NOT NULL DEFAULT '';
    ALTER TABLE chats ADD COLUMN admins_only INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE chats ADD COLUMN lack TEXT NOT NULL DEFAULT '';
    ALTER TABLE tallies ADD COLUMN repeats INTEGER NOT NULL DEFAULT 0
    """,
    # From here on every chat of a table has the scores of all its players.
    """
    ALTER TABLE scores ADD COLUMN repeats INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE scores ADD COLUMN repeated_wins INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE outcomes (
        chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        game TEXT NOT NULL,
        computer INTEGER NOT NULL,
        outcome TEXT NOT NULL,
        games INTEGER NOT NULL,
        repeats INTEGER NOT NULL,
        PRIMARY KEY (chat_id, game, computer, outcome)
    )
    """,
    schema_7.SCRIPT,
    # A plan that is still running becomes four turns of the stand-in.
    # Whoever has finished a game or a run needs no lessons.
    # A private chat's language becomes its owner's, but English was also what strangers got.
    # A run with a hint ranks apart. Whoever has ever finished a race has had their first win.
    """
    CREATE TABLE little_ones (
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        space TEXT NOT NULL,
        growth TEXT NOT NULL,
        UNIQUE (player_id, space)
    );
    CREATE INDEX little_ones_by_space ON little_ones (space);
    UPDATE tables SET state = json_remove(json_patch(state, json_object(
        'ahead', json((SELECT json_group_object(key, json_object('turns', 4))
            FROM json_each(state, '$.plans') WHERE json_array_length(value, '$.left'))),
        'stand_in_steps', json_extract(state, '$.planned_steps'),
        'options', json_object('chosen',
            json_object('ahead', json_extract(state, '$.options.chosen.plans'))))),
        '$.plans', '$.planned_steps', '$.options.chosen.plans')
    WHERE CASE WHEN json_valid(state) THEN json_type(state) = 'object' END;
    ALTER TABLE people ADD COLUMN lessons TEXT NOT NULL DEFAULT '';
    UPDATE people SET lessons = '*' WHERE id IN (SELECT person_id FROM players WHERE id IN (
        SELECT player_id FROM scores UNION SELECT player_id FROM runs WHERE outcome NOT NULL));
    ALTER TABLE people ADD COLUMN language TEXT;
    ALTER TABLE people ADD COLUMN app_language TEXT;
    UPDATE people SET language = (SELECT max(language) FROM chats
        WHERE chats.platform = people.platform AND space = handle AND language != 'en');
    ALTER TABLE entries ADD COLUMN feat TEXT;
    ALTER TABLE entries ADD COLUMN shared INTEGER NOT NULL DEFAULT 0;
    CREATE INDEX feats ON entries (chat_id, day, barred, feat) WHERE feat NOT NULL;
    UPDATE entries SET rank = rank + 20000000
    WHERE rank < 100000000 AND run_id IN (SELECT id FROM runs WHERE hinted);
    ALTER TABLE racers ADD COLUMN has_won INTEGER NOT NULL DEFAULT 0;
    UPDATE racers SET has_won = best NOT NULL;
    CREATE TABLE cup_days (
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        day TEXT NOT NULL,
        race INTEGER NOT NULL,
        game INTEGER NOT NULL,
        points INTEGER NOT NULL,
        PRIMARY KEY (player_id, chat_id, day)
    ) WITHOUT ROWID;
    CREATE INDEX cup_leaders ON cup_days (chat_id, day, points DESC, player_id);
    CREATE TABLE podiums (
        player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
        chat_id INTEGER NOT NULL REFERENCES chats ON DELETE CASCADE,
        monday TEXT NOT NULL,
        place INTEGER NOT NULL,
        points INTEGER NOT NULL,
        shown_on TEXT NOT NULL,
        PRIMARY KEY (player_id, chat_id, monday)
    ) WITHOUT ROWID;
    CREATE INDEX cup_winners ON podiums (chat_id, place, monday DESC, player_id);
    CREATE INDEX podiums_shown ON podiums (chat_id, shown_on)
    """,
)
