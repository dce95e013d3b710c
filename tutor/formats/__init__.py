"""What people and other programs hand over: records, sheets, codes and links."""
