#include "core/project/cell_mover.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <random>

namespace cantrip {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

const std::string original = "Id,Name,OnCast\n1,Fire,A()\n2,Ice,B()\n,note,\n3,Wind,C()\n";

/// Each edit as "cell=text", and each conflict as "cell!theirs" or "gone".
std::vector<std::string> carried(const std::map<std::string, std::string>& mine, const std::string& theirs,
                                 const std::string& before = original, bool isTable = true) {
    CellEdits edits;
    for (const auto& [cell, text] : mine) {
        edits[{0, *parseCellAddress(cell)}] = {text};
    }
    const std::vector<TableSettings> tables(isTable ? 1 : 0, {.key = {{"Id"}}});
    const CarriedEdits result = carryEdits(
        CellMover((*Workbook::read(before, "t.csv"))->withEdits(edits), *Workbook::read(theirs, "t.csv"), tables));
    std::vector<std::string> lines;
    for (const auto& [ref, input] : result.edits) {
        lines.push_back(ref.at.name() + '=' + input.text);
    }
    for (const CellConflict& conflict : result.conflicts) {
        lines.push_back(conflict.now ? conflict.now->at.name() + '!' + conflict.theirs : "gone");
    }
    return lines;
}

TEST(CellMoving, AnEditFollowsItsKeyAndItsHeader) {
    EXPECT_THAT(carried({{"C2", "X()"}, {"B4", "more"}},
                        "Title\nOnCast,New,Id,Name\nC(),,3,Wind\n,,,note\nB(),,2,Frost\nA(),7,1,Flame\n"),
                ElementsAre("D4=more", "A6=X()"));
}

TEST(CellMoving, OnlyTheSameCellChangedOnBothSidesIsAConflict) {
    EXPECT_THAT(carried({{"B2", "Blaze"}, {"C2", "X()"}, {"C3", "Same()"}},
                        "Id,Name,OnCast\n1,Fire,Y()\n2,Ice,Same()\n,note,\n3,Wind,C()\n"),
                ElementsAre("B2=Blaze", "C2!Y()"));
}

TEST(CellMoving, AnEditNeverLandsOnTheRowThatTookADeletedOnesPlace) {
    EXPECT_THAT(carried({{"C3", "X()"}}, "Id,Name,OnCast\n1,Fire,A()\n9,Ice,B()\n,note,\n3,Wind,C()\n"),
                ElementsAre("gone"));
    EXPECT_THAT(carried({{"C3", "X()"}}, "Id,Name,Other\n1,Fire,A()\n2,Ice,B()\n"), ElementsAre("gone"));
}

TEST(CellMoving, AnEditedKeyIsFoundByWhatItWas) {
    EXPECT_THAT(carried({{"A2", "7"}}, "Id,Name,OnCast\n2,Ice,B()\n1,Fire,A()\n"), ElementsAre("A3=7"));
}

TEST(CellMoving, AnAddedRowStaysBelowThoseThatTheOtherSideAdded) {
    EXPECT_THAT(carried({{"A6", "4"}, {"C6", "D()"}}, original + "5,Rain,E()\n"), ElementsAre("A7=4", "C7=D()"));
}

TEST(CellMoving, AKeyThatBothSidesAddedIsOneRow) {
    EXPECT_THAT(carried({{"A6", "4"}, {"B6", "Mine"}}, original + "4,Theirs,\n"), ElementsAre("B6!Theirs"));
}

TEST(CellMoving, OutsideATableARowGoesByWhatItHoldsOrByItsNeighbours) {
    EXPECT_THAT(carried({{"B2", "x"}}, "new,0\na,1\nb,2\nc,3\n", "a,1\nb,2\nc,3\n", false), ElementsAre("B3=x"));
    EXPECT_THAT(carried({{"B2", "x"}}, "a,1\nB,2\nc,3\n", "a,1\nb,2\nc,3\n", false), ElementsAre("B2=x"));
    EXPECT_THAT(carried({{"B2", "x"}}, "a,1\nc,3\n", "a,1\nb,2\nc,3\n", false), ElementsAre("gone"));
    EXPECT_THAT(carried({}, "a,1\n", "b,2\n", false), IsEmpty());
}

TEST(CellMoving, EveryEditSurvivesAnyShuffle) {
    std::mt19937 random(11);
    for (int round = 0; round < 20; ++round) {
        std::vector<std::string> rows;
        for (int id = 1; id <= 30; ++id) {
            rows.push_back(std::to_string(id) + ",same\n");
        }
        const auto file = [&] { return std::ranges::fold_left(rows, std::string("Id,Name\n"), std::plus()); };
        const std::string before = file();
        const std::size_t edited = random() % rows.size();
        const std::string row = rows[edited];
        std::ranges::shuffle(rows, random);
        EXPECT_THAT(carried({{'B' + std::to_string(edited + 2), "mine"}}, file(), before),
                    ElementsAre('B' + std::to_string(std::ranges::find(rows, row) - rows.begin() + 2) + "=mine"));
    }
}

} // namespace
} // namespace cantrip
