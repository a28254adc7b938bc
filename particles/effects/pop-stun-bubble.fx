; A charged bubble is shot down.
version = 1

[emitter skin]
sprite = specks/hoop
burst = 1
life = 0.25
growth = 0:0.7 1:1.6
alpha = 0:1 0.6:0.9 1:0
colour = #e0ff60

[emitter bubbles]
sprite = specks/bubble
burst = 9
life = 0.4 0.7
shape = ring 24 32
outward = yes
spread = 20
speed = 160 360
drag = 4
size = 0.4 0.8
alpha = 0:1 0.6:0.9 1:0
colour = #e8ff90
