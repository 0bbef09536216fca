"""Finished text -> card faces -> sheets -> PDF and images.

Only the modules that write a PDF load pydyf and HarfBuzz, so measuring text stays cheap.
"""
