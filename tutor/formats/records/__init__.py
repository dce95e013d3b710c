"""Deal records: reading them and refereeing them. The format is in docs/formats.md."""

from tutor.formats.records.reading import Record, read_move, read_record, read_records
from tutor.formats.records.referee import Replay, replay

__all__ = ["Record", "Replay", "read_move", "read_record", "read_records", "replay"]
