"""Comparative timelines by D-APMRRW (Duan, Jatowt and Yoshikawa, ECAI 2020). `pipeline` is the place to start."""
