"""What the player gives: scrambles and a shape, and the pools of letters that follow."""
