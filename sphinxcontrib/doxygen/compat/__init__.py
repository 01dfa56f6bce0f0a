"""The settings of Breathe, Exhale and doxylink, translated to ours."""
