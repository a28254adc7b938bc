; Over the lake, behind the lanes.
version = 1

[emitter fireflies]
sprite = specks/glow
blend = add
rate = 9
life = 4 7
shape = box 1920 1080
direction = -90
spread = 120
speed = 8 30
size = 0.15 0.4
alpha = 0:0 0.3:1 0.5:0.4 0.7:1 1:0
colour = #ffd878
