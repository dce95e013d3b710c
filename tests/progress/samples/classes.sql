BEGIN TRANSACTION;
CREATE TABLE classes (
    id INTEGER PRIMARY KEY AUTOINCREMENT, started REAL NOT NULL, plan TEXT NOT NULL
);
INSERT INTO "classes" VALUES(1,1798736427.60043,'{"house": {"pidro": {"house": {}, "rules": "tournament"}, "preferenssi": {"house": {}}}, "task": "quiz=pidro-exit&seed=1", "serial": 1}');
CREATE TABLE desks (kernel TEXT PRIMARY KEY, device TEXT NOT NULL, connected INTEGER NOT NULL);
INSERT INTO "desks" VALUES('device-a','device-a',1);
INSERT INTO "desks" VALUES('device-b','device-b',1);
CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    device TEXT,
    alias INTEGER NOT NULL,
    progress TEXT,
    set_aside TEXT,
    presence TEXT NOT NULL DEFAULT '{}',
    acted REAL NOT NULL,
    UNIQUE (class, device)
);
INSERT INTO "pupils" VALUES(1,1,'device-a',7,'{"version":1,"language":"fi","lessons":{"pidro-tricks":{"stars":{"first-trick":3},"place":{"step":"first-trick","answers":["KH"],"slips":0,"hints":0}}},"skills":{},"quizzes":{"pidro-exit":{"best":4,"first":4,"seen":[1],"place":{"seed":1,"rules":["pidro-11","pidro-19","pidro-4","pidro-13","pidro-20"],"right":[true,true,false,true,true],"counts":true}}},"mistakes":{"pidro-4":1},"alias":7,"draft":"","missed":{"pidro-4":4},"kept":{},"house":{"pidro":{"house":{},"rules":"tournament"}},"matches":[]}',NULL,'{"route": {"quiz": "pidro-exit", "seed": "1"}, "serial": 1}',1.79873642775703120226e+09);
INSERT INTO "pupils" VALUES(2,1,'device-b',32,'{"version":1,"language":"fi","lessons":{},"skills":{},"quizzes":{},"mistakes":{},"alias":32,"draft":"","missed":{},"kept":{},"house":{},"matches":[]}',NULL,'{"route": {}, "serial": null}',1.7987364276133525372e+09);
CREATE TABLE school (key TEXT NOT NULL);
INSERT INTO "school" VALUES('sample-key');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('pupils',2);
COMMIT;
PRAGMA user_version = 1;
