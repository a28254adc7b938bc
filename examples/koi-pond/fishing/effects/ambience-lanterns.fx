; Fireflies that wander and blink, and a few maple leaves.
version = 1

[emitter fireflies]
sprite = specks/glow
blend = add
rate = 9
life = 4 7
shape = box 1920 1080
speed = 14 40
tangential = -22 22
size = 0.45 0.9
alpha = 0:0 0.15:1 0.35:0.25 0.55:1 0.75:0.3 0.87:0.8 1:0
colour = #e0ff70

[emitter leaves]
sprite = specks/maple
rate = 0.9
life = 7 10
shape = box 1920 1080
direction = 200
spread = 40
speed = 18 40
size = 0.55 0.85
angle = 0 360
spin = -40 40
alpha = 0:0 0.15:0.8 0.8:0.8 1:0
colour = #d04838

[emitter ripples]
sprite = specks/ripple
blend = add
rate = 0.9
life = 2.2 3
shape = box 1800 960
size = 0.6 1.1
growth = 0:0.1 0.4:0.65 1:1
alpha = 0:0 0.1:0.45 1:0
colour = #ffd0a0
