; Silt on the current, stale air from the hull, and the glint of scattered gold.
version = 1

[emitter silt]
sprite = specks/glow
blend = add
rate = 10
life = 4 7
shape = box 1920 1080
direction = 160
spread = 30
speed = 14 40
size = 0.2 0.45
alpha = 0:0 0.3:0.5 0.7:0.5 1:0
colour = #b8d8d0

[emitter bubbles]
sprite = specks/bubble
rate = 7
life = 2.5 4.5
shape = box 1920 1080
speed = 8 30
tangential = -6 6
size = 0.3 0.95
growth = 0:0.25 1:1
alpha = 0:0 0.15:0.8 0.92:0.7 1:0
colour = #d0f0f0

[emitter glints]
sprite = specks/sparkle
blend = add
rate = 9
life = 0.5 1
shape = ring 620 1000
size = 0.5 1
spin = -60 60
growth = 0:0 0.4:1 1:0
colour = #ffe080
