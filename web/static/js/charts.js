// Draws each figure.chart from the JSON beside its canvas, and again when the theme changes.
{
  const SCORE = { min: 0, max: 100, ticks: { stepSize: 25 } };
  const still = matchMedia("(prefers-reduced-motion: reduce)").matches;

  // The variables hold light-dark(), which only a computed style resolves.
  function palette() {
    const probe = document.body.appendChild(document.createElement("span"));
    const colours = {};
    for (const name of ["accent", "ink", "muted", "line", "surface", "warn"]) {
      probe.style.color = `var(--${name})`;
      colours[name] = getComputedStyle(probe).color;
    }
    probe.remove();
    return colours;
  }

  const faded = (colour, alpha) => Chart.helpers.color(colour).alpha(alpha).rgbString();
  const axis = (options) => ({ border: { display: false }, ...options });
  const titled = (text) => ({ title: { display: true, text } });

  const judgeMarks = (judges, colours) => ({
    id: "judges",
    beforeDatasetsDraw({ ctx, chartArea: area, scales }) {
      for (const [index, judge] of Object.entries(judges)) {
        const x = scales.x.getPixelForValue(Number(index));
        const leftwards = x > (area.left + area.right) / 2;
        ctx.save();
        ctx.strokeStyle = ctx.fillStyle = colours.warn;
        ctx.setLineDash([4, 4]);
        ctx.beginPath();
        ctx.moveTo(x, area.top);
        ctx.lineTo(x, area.bottom);
        ctx.stroke();
        // Many names would overlap; the tooltip and the table have them all.
        if (Object.keys(judges).length <= 2) {
          ctx.font = `12px ${Chart.defaults.font.family}`;
          ctx.textAlign = leftwards ? "right" : "left";
          ctx.fillText(`Switched to ${judge}`, x + (leftwards ? -6 : 6), area.bottom - 8);
        }
        ctx.restore();
      }
    },
  });

  function line(data, colours) {
    const wash = ({ chart: { ctx, chartArea: area } }) => {
      if (!area) return colours.accent;
      const gradient = ctx.createLinearGradient(0, area.top, 0, area.bottom);
      gradient.addColorStop(0, faded(colours.accent, 0.2));
      gradient.addColorStop(1, faded(colours.accent, 0));
      return gradient;
    };
    const tick = (index) => (data.step === "month" ? data.labels[index] : data.labels[index].slice(0, -5));
    const dots = { label: data.label, data: data.values, clip: false };
    const curve = {
      borderColor: colours.accent,
      borderWidth: 2.5,
      backgroundColor: wash,
      fill: "start",
      cubicInterpolationMode: "monotone",
      pointBackgroundColor: colours.accent,
    };
    const datasets = data.smoothed
      ? [
          { ...dots, showLine: false, pointBorderWidth: 0, backgroundColor: faded(colours.accent, 0.45) },
          { ...curve, label: data.smoothedLabel, data: data.smoothed, pointRadius: 0, clip: false },
        ]
      : [{ ...dots, ...curve, pointRadius: 4 }];
    return {
      data: { labels: data.labels, datasets },
      plugins: [judgeMarks(data.judges, colours)],
      options: {
        interaction: { mode: "index", intersect: false },
        scales: {
          x: axis({
            offset: data.values.length === 1,
            grid: { display: false },
            ticks: { maxRotation: 0, maxTicksLimit: 8, autoSkipPadding: 24, callback: tick },
          }),
          y: axis(data.score ? SCORE : { beginAtZero: true, ...titled(data.label) }),
        },
        plugins: {
          legend: { display: !!data.smoothed, align: "end", labels: { usePointStyle: true, boxHeight: 6 } },
          tooltip: {
            filter: (point) => point.datasetIndex === 0,
            callbacks: { footer: ([point]) => data.notes[point.dataIndex] },
          },
        },
      },
    };
  }

  const radar = (data, colours) => ({
    data: {
      labels: data.labels,
      datasets: [
        {
          label: data.label,
          data: data.values,
          borderColor: colours.accent,
          borderWidth: 2,
          backgroundColor: faded(colours.accent, 0.16),
          pointBackgroundColor: colours.accent,
        },
      ],
    },
    options: {
      scales: {
        r: {
          ...SCORE,
          // Turned so that no label sits at a side, where it would shrink the chart.
          startAngle: -45,
          ticks: { ...SCORE.ticks, display: false },
          grid: { circular: true },
          pointLabels: {
            color: colours.ink,
            font: { size: 12, weight: 550 },
            callback: (label, index) => [label, String(data.values[index])],
          },
        },
      },
    },
  });

  const bar = (data, colours) => ({
    data: {
      labels: data.labels,
      datasets: [
        {
          label: data.label,
          data: data.values,
          borderRadius: 5,
          backgroundColor: data.values.map((_, band) => faded(colours.accent, 0.4 + 0.12 * band)),
        },
      ],
    },
    options: {
      scales: {
        x: axis({ grid: { display: false }, ticks: { maxRotation: 0, autoSkip: false, font: { size: 11 } } }),
        y: axis({ ticks: { precision: 0, maxTicksLimit: 4 }, ...titled(data.label) }),
      },
    },
  });

  const scatter = (data, colours) => ({
    data: {
      datasets: [
        {
          data: data.values.map(([x, y]) => ({ x, y })),
          clip: false,
          pointRadius: 4,
          pointBorderWidth: 0,
          backgroundColor: faded(colours.accent, 0.4),
        },
      ],
    },
    options: {
      scales: {
        x: axis({ grid: { display: false }, ticks: { maxTicksLimit: 6 }, ...titled(data.axes[0]) }),
        y: axis({ ...SCORE, ...titled(data.axes[1]) }),
      },
    },
  });

  function draw() {
    const colours = palette();
    Object.assign(Chart.defaults, {
      color: colours.muted,
      borderColor: colours.line,
      maintainAspectRatio: false,
    });
    Chart.defaults.animation.duration = still ? 0 : 300;
    Chart.defaults.font.family = getComputedStyle(document.body).fontFamily;
    Chart.defaults.layout.padding = { top: 6, right: 6 };
    Chart.defaults.plugins.legend.display = false;
    Object.assign(Chart.defaults.plugins.tooltip, {
      backgroundColor: colours.ink,
      titleColor: colours.surface,
      bodyColor: colours.surface,
      footerColor: colours.surface,
      displayColors: false,
      padding: 10,
    });
    for (const figure of document.querySelectorAll("figure.chart")) {
      const canvas = figure.querySelector("canvas");
      const data = JSON.parse(figure.querySelector("script").textContent);
      Chart.getChart(canvas)?.destroy();
      new Chart(canvas, { type: data.kind, ...{ line, radar, bar, scatter }[data.kind](data, colours) });
    }
  }

  document.fonts.ready.then(draw);
  document.addEventListener("themechange", draw);
}
