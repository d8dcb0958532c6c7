"""Game night in words: views in, pages out."""
