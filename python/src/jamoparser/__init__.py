"""Korean morphemes, tags and dependency trees. Start with `Parser`."""

from jamoparser._jvm import JamoError
from jamoparser._parser import Parser, Picture
from jamoparser._results import Document, Morpheme, Sentence, Token

__all__ = ["Document", "JamoError", "Morpheme", "Parser", "Picture", "Sentence", "Token"]
