"""SCORM 1.2: the tutor as a package for Moodle and other learning platforms."""
