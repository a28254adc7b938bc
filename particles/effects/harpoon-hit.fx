; The harpoon strikes, or is pulled.
version = 1

[emitter hoop]
sprite = specks/hoop
burst = 1
life = 0.3
growth = 0:0.3 0.4:1.2 1:1.6
alpha = 0:1 0.6:0.9 1:0
colour = #d8f4ff

[emitter splinters]
sprite = specks/streak
burst = 5
life = 0.2 0.35
speed = 500 820
drag = 6
size = 0.5 0.8
align = yes
alpha = 0:1 0.6:0.9 1:0
colour = 0:#ffffff 1:#ffc060

[emitter bubbles]
sprite = specks/bubble
burst = 3
life = 0.5 0.8
speed = 120 300
drag = 4
size = 0.4 0.8
alpha = 0:1 0.6:0.9 1:0
