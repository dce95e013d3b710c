"""The JavaScript and CSS that draw a scene."""
