#pragma once

int fromHeader() { return 11; }
